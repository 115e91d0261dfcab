// Joins the controls, the link, the board and the answers.
import type { Square } from "leaper";
import { inWords, type Answer } from "./answers";
import { BoardView } from "./board";
import { toSquare } from "./camera";
import { element, write } from "./dom";
import { Cancelled, Engine } from "./engine";
import { examples } from "./examples";
import { listenToKeys, listenToPointers, type BoardActions, type Tool } from "./gestures";
import { moveGrid, type Move } from "./move-grid";
import { commandLine, formulaRequest, mainRequest, pictureRequest } from "./questions";
import { fromLink, initialState, toLink, type State } from "./state";

const busyParts = new Set<string>();
let busyTimer = 0;
function setBusy(part: string, busy: boolean): void {
  busyParts[busy ? "add" : "delete"](part);
  document.body.dataset.busy = String(busyParts.size > 0);
  if (busyParts.size > 0) {
    busyTimer ||= setTimeout(() => (element("busy").hidden = false), 300);
  } else {
    clearTimeout(busyTimer);
    [busyTimer, element("busy").hidden] = [0, true];
  }
}

let state = initialState();
let latest: Answer | undefined;
let turns = 0;
let linkTimer = 0;
const engine = new Engine();
const board = new BoardView((busy) => setBusy("picture", busy));
const { camera, canvas } = board;
const settings = element<HTMLFormElement>("settings");
const slider = element<HTMLInputElement>("slider");
const showMoves = moveGrid(element("moves"), (piece) => change({ piece }));
const ask = <Value>(request: object): Promise<Value> => engine.run({ kind: "ask", request });
const radio = (name: string, suffix: string): HTMLInputElement => document.querySelector(`[name=${name}]${suffix}`)!;

function notify(message: string): void {
  Object.assign(element("notice"), { textContent: message, hidden: message === "" });
}

function saveLink(): void {
  clearTimeout(linkTimer);
  linkTimer = setTimeout(
    () =>
      history.replaceState(null, "", toLink({ ...state, centre: camera.centre.join(), zoom: Math.round(camera.zoom) })),
    150,
  );
}

/** Each answer is shown only while its question is still the newest. */
async function answer(): Promise<void> {
  const turn = ++turns;
  const current = async <Value>(request: object): Promise<Value> => {
    const value = await ask<Value>(request);
    if (turn !== turns) throw new Cancelled();
    return value;
  };
  const requests = [mainRequest(state), ...(state.view === "reach" ? [formulaRequest(state)] : [])];
  write({ command: requests.map(commandLine).join("\n") });
  setBusy("answer", true);
  board.scene.rays = [];
  try {
    const names = element("pieces");
    if (names.childElementCount === 0) {
      const { pieces } = await current<{ pieces: { name: string; betza: string }[] }>({
        question: "piece",
        list: true,
      });
      names.append(...pieces.map(({ name, betza }) => new Option(betza, name)));
    }
    if (requests[0].piece !== undefined)
      showMoves(
        (await current<Record<string, Move[]>>({ question: "piece", piece: state.piece }))[
          state.view === "attack" ? "captures" : "quiet"
        ],
      );
    const found = (latest = await current<Answer>(requests[0]));
    element("answer").className = "";
    write(inWords(state, found));
    board.scene.rays = (found.rays ?? []).map(({ step, last }) => ({
      origin: toSquare(found.from!),
      step: toSquare(step),
      last: last === null ? null : BigInt(last),
    }));
    board.redraw();
    if (requests[1]) {
      await current<{ text: string[]; explanation: string }>(requests[1]).then(
        ({ text, explanation }) => write({ detail: text.join("\n"), why: explanation }),
        (error: Error) =>
          turn === turns &&
          write({ detail: `No formula: ${error instanceof Cancelled ? "cancelled" : error.message}` }),
      );
    }
  } catch (error) {
    if (turn !== turns) return;
    const { name, message } = error as Error;
    element("answer").className = "fault";
    write({
      question: name === "Refusal" ? "Refused" : "No answer",
      answer: error instanceof Cancelled ? "Cancelled." : message,
      detail: "",
      why: "",
    });
  }
  if (turn === turns) setBusy("answer", false);
}

function change(changes: Partial<State>): void {
  state = { ...state, ...changes };
  for (const field of settings.querySelectorAll<HTMLInputElement>("[name]"))
    field.value = String(state[field.name as keyof State]);
  for (const part of document.querySelectorAll<HTMLElement>("[data-views]"))
    part.hidden = part.dataset.views !== state.view;
  radio("view", `[value=${state.view}]`).checked = true;
  radio("tool", "[value=to]").parentElement!.hidden = state.view !== "distance";
  if (state.view !== "distance" && radio("tool", ":checked").value === "to")
    radio("tool", "[value=from]").checked = true;
  if (state.position) element<HTMLDetailsElement>("position").open = true;
  element("clear").hidden = state.blocks.length === 0;
  slider.value = state.n;
  document.body.dataset.view = state.view;
  radio("piece", "").disabled = mainRequest(state).piece === undefined;
  board.show(pictureRequest(state));
  void answer();
  saveLink();
}

function openLink(): void {
  let opened = initialState();
  notify("");
  try {
    opened = fromLink(location.hash);
  } catch (error) {
    notify(`This link is damaged: ${(error as Error).message}. Here is the first example instead.`);
  }
  camera.jump(toSquare(opened.centre));
  camera.zoom = opened.zoom;
  change(opened);
}

const actions: BoardActions = {
  tool: () => radio("tool", ":checked").value as Tool,
  held: (square) => (["from", "to"] as const).find((end) => latest?.[end]?.join() === square.join()),
  isBlocked: (square) => state.blocks.includes(square.join()),
  place(tool: Tool, square: Square, blocked: boolean) {
    const text = square.join();
    const blocks = state.blocks.filter((other) => other !== text);
    if (tool !== "block") {
      if (state[tool] !== text && !actions.isBlocked(square)) change({ [tool]: text });
    } else if (blocked !== actions.isBlocked(square) && !actions.held(square)) {
      change({ blocks: blocked ? [...blocks, text] : blocks });
    }
  },
  point(square, byKeyboard) {
    write({ pointed: square ? board.describe(square) : "" });
    if (byKeyboard || board.scene.cursor) board.redraw();
    board.scene.cursor = byKeyboard ? square : undefined;
  },
  moved() {
    board.redraw();
    saveLink();
  },
};

listenToPointers(canvas, camera, actions);
listenToKeys(canvas, camera, actions);
settings.onsubmit = (event) => event.preventDefault();
settings.onchange = ({ target }) => {
  const { name, value } = target as HTMLInputElement;
  if (name !== "position" || !value.trim()) return name && change({ [name]: value });
  camera.jump([4n, 4n]);
  change({ position: value, view: "attack", from: "", blocks: [], board: "plane" });
};
slider.oninput = () => change({ n: slider.value });
for (const input of document.querySelectorAll<HTMLInputElement>("[name=view]"))
  input.onchange = () => change({ view: input.value as State["view"] });
for (const [id, factor] of [
  ["zoom-in", 1.25],
  ["zoom-out", 0.8],
] as const) {
  element(id).onclick = () => {
    camera.magnify(factor);
    actions.moved();
  };
}
element("clear").onclick = () => change({ blocks: [] });
element("cancel").onclick = () => [engine, board.engine].forEach((one) => one.cancel());
element<HTMLFormElement>("jump").onsubmit = async (event) => {
  event.preventDefault();
  try {
    // leaper reads the square, so that it may be written as on the command line.
    const request = {
      question: "attack",
      piece: "wazir",
      board: "plane",
      from: new FormData(event.target as HTMLFormElement).get("square"),
    };
    camera.jump(toSquare((await board.engine.run<Answer>({ kind: "ask", request })).from!));
    notify("");
    board.show(pictureRequest(state));
    saveLink();
  } catch (error) {
    notify((error as Error).message);
  }
};
for (const [title, example] of Object.entries(examples))
  element("examples").append(Object.assign(document.createElement("a"), { href: toLink(example), textContent: title }));
addEventListener("hashchange", openLink);
openLink();
