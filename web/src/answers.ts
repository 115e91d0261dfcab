// An answer in words.
import type { State } from "./state";

type Pair = [string, string];

export interface Answer {
  question: string;
  method: string;
  explanation: string;
  from?: Pair;
  to?: Pair;
  distance?: string | null;
  path?: { moves: Pair[]; repeat: string }[] | null;
  count?: string | null;
  rays?: { step: Pair; last: string | null }[];
}

export function inWords(state: State, answer: Answer): Record<string, string> {
  const why = `${answer.explanation} (Method: ${answer.method}.)`;
  if (answer.question === "distance") {
    const blocks = (answer.path ?? [])
      .slice(0, 200)
      .map(
        ({ moves, repeat }) =>
          (repeat === "1" ? "" : `${repeat} × `) + moves.map((move) => `(${move.join()})`).join(" "),
      );
    const detail = blocks.join(" → ") + ((answer.path?.length ?? 0) > blocks.length ? " → …" : "");
    return {
      question: `Fewest moves from ${state.from} to ${state.to}`,
      answer: answer.distance ?? "unreachable",
      detail,
      why,
    };
  }
  const when = { exactly: "after exactly", within: "within", first: "first reached after" }[state.mode];
  const question =
    { reach: `Squares ${when} ${state.n} moves`, attack: `Squares attacked from ${state.from}` }[answer.question] ??
    "Squares attacked by either side";
  return {
    question,
    answer: answer.count ?? "infinite",
    detail: answer.rays ? `Rays: ${answer.rays.length}` : "",
    why,
  };
}
