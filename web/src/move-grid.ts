// A small grid on which a piece's moves are clicked.

export interface Move {
  step: [string, string];
  range: string | null;
  gait: string;
}

const RADIUS = 4;

/** Returns the function that shows a piece's moves. `choose` gets each edited piece. */
export function moveGrid(grid: HTMLElement, choose: (piece: string) => void): (moves: Move[]) => void {
  /** By step: the ending of its `moves:` notation. */
  let endings = new Map<string, string>();
  const buttons = new Map<string, HTMLButtonElement>();
  const refresh = (): void => {
    for (const [step, button] of buttons) {
      const kind = !endings.has(step) ? "" : endings.get(step) ? "ride" : "leap";
      button.textContent = step === "0,0" ? "S" : { "": "", ride: "»", leap: "●" }[kind];
      button.setAttribute("aria-pressed", String(kind !== ""));
      button.setAttribute("aria-label", `${step} ${kind}`.trim());
    }
  };
  for (let y = RADIUS; y >= -RADIUS; --y) {
    for (let x = -RADIUS; x <= RADIUS; ++x) {
      const step = `${x},${y}`;
      const button = Object.assign(document.createElement("button"), { type: "button", disabled: step === "0,0" });
      button.onclick = () => {
        if (endings.get(step)) endings.delete(step);
        else endings.set(step, endings.has(step) ? "r" : "");
        refresh();
        choose(`moves:${[...endings].map((move) => move.join("")).join("/")}`);
      };
      buttons.set(step, grid.appendChild(button));
    }
  }
  return (moves) => {
    endings = new Map(moves.map(({ step, range }) => [step.join(), range === "1" ? "" : `r${range ?? ""}`]));
    refresh();
  };
}
