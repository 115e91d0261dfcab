// From the page's state to leaper's requests, and the same as command lines.
import type { State } from "./state";

export type Request = Record<string, string | boolean | string[] | undefined>;

const usesPosition = (state: State): boolean => state.view === "attack" && state.position.trim() !== "";

function setting(state: State): Request {
  const board = state.board.trim() || "plane";
  // With a square such as e4, the command line would take a missing board for 8x8.
  const isImplied = board === "plane" && (usesPosition(state) || !/[a-z]/i.test(state.from + state.to));
  const subject = usesPosition(state) ? { position: state.position.trim() } : { piece: state.piece };
  return {
    ...subject,
    from: state.from.trim() || undefined,
    board: isImplied ? undefined : board,
    block: state.blocks,
  };
}

const mode = (state: State): Request => (state.mode === "exactly" ? {} : { [state.mode]: true });

export function mainRequest(state: State): Request {
  if (state.view === "distance") return { question: "distance", ...setting(state), to: state.to, path: true };
  if (state.view === "reach") return { question: "reach", ...setting(state), moves: state.n, ...mode(state) };
  return usesPosition(state) && !state.from.trim()
    ? { question: "cover", ...setting(state) }
    : { question: "attack", ...setting(state), rays: true };
}

export const formulaRequest = (state: State): Request => ({
  question: "formula",
  ...setting(state),
  ...mode(state),
  "time-limit": "10",
});

export function pictureRequest(state: State): Request {
  if (state.view === "distance") return { ...setting(state), to: state.to.trim() || undefined };
  return state.view === "reach"
    ? { ...setting(state), reach: state.n, ...mode(state) }
    : { ...setting(state), attack: true };
}

const quoted = (word: string): string => (/^[\w,.:/^+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export function commandLine(request: Request): string {
  const isCount = request.question === "reach" || request.question === "formula";
  const [ahead, options]: string[][] = [[], []];
  for (const [key, value] of Object.entries(request)) {
    if (value === undefined || key === "time-limit") continue;
    if (["question", "piece", "moves", "to"].includes(key) || (key === "from" && !isCount))
      ahead.push(quoted(String(value)));
    else if (key === "position") options.push("--position -");
    else if (value === true) options.push(`--${key}`);
    else for (const one of [value].flat()) options.push(`--${key} ${quoted(String(one))}`);
  }
  const input = request.position ? `printf %s ${quoted(String(request.position))} | ` : "";
  return `${input}leaper ${[...ahead, ...options].join(" ")}`;
}
