// All that the page shows, and its form in a link.

export interface State {
  view: "distance" | "reach" | "attack";
  piece: string;
  board: string;
  from: string;
  to: string;
  /** Each as "x,y". */
  blocks: string[];
  n: string;
  mode: "exactly" | "within" | "first";
  position: string;
  /** The square in the middle of the view, and the pixels for a square. */
  centre: string;
  zoom: number;
}

export const LEAST_ZOOM = 4;
export const MOST_ZOOM = 96;
const VERSION = "1";
const SQUARE = /^-?\d+,-?\d+$/;

/** Links leave out these values, so they belong to the version. */
export function initialState(): State {
  return {
    view: "distance",
    piece: "knight",
    board: "plane",
    from: "0,0",
    to: "7,5",
    blocks: [],
    n: "3",
    mode: "exactly",
    position: "",
    centre: "3,2",
    zoom: 32,
  };
}

/** The version comes last, so that a link that was cut short is seen to be damaged. */
export function toLink(state: Partial<State>): string {
  const usual = initialState();
  const fields = Object.entries(state)
    .filter(([key, value]) => String(value) !== String(usual[key as keyof State]))
    .map(
      ([key, value]) =>
        `${key}=${encodeURIComponent(Array.isArray(value) ? value.join("_") : value).replaceAll("%2C", ",")}`,
    );
  return `#${[...fields, `v=${VERSION}`].join("&")}`;
}

/** Throws an Error that says what is damaged. */
export function fromLink(hash: string): State {
  const state = initialState();
  if (hash.length <= 1) return state;
  const fields = new Map(
    hash
      .slice(1)
      .split("&")
      .map((field) => [field.split("=")[0], decodeURIComponent(field.slice(field.indexOf("=") + 1))]),
  );
  if (!fields.get("v")) throw new Error("its end is missing");
  if (fields.get("v") !== VERSION) throw new Error("it is of a version that this page does not know");
  fields.delete("v");
  for (const [key, text] of fields) {
    if (!Object.hasOwn(state, key)) throw new Error(`it has an unknown part, “${key.slice(0, 40)}”`);
    Object.assign(state, {
      [key]: key === "zoom" ? Number(text) : key === "blocks" ? text.split("_").filter(Boolean) : text,
    });
  }
  const checks = {
    view: ["distance", "reach", "attack"].includes(state.view),
    mode: ["exactly", "within", "first"].includes(state.mode),
    zoom: state.zoom >= LEAST_ZOOM && state.zoom <= MOST_ZOOM,
    centre: SQUARE.test(state.centre),
    blocks: state.blocks.every((square) => SQUARE.test(square)),
  };
  for (const [key, holds] of Object.entries(checks)) if (!holds) throw new Error(`its “${key}” cannot be read`);
  return state;
}
