// Mouse, touch and keyboard on the board.
import type { Square } from "leaper";
import type { Camera, Spot } from "./camera";

export type Tool = "from" | "to" | "block";

export interface BoardActions {
  tool(): Tool;
  /** The start or target that a drag from this square would carry. */
  held(square: Square): Tool | undefined;
  isBlocked(square: Square): boolean;
  place(tool: Tool, square: Square, blocked: boolean): void;
  point(square: Square | undefined, byKeyboard: boolean): void;
  moved(): void;
}

export function listenToPointers(canvas: HTMLCanvasElement, camera: Camera, actions: BoardActions): void {
  const pointers = new Map<number, Spot>();
  const spotOf = (event: MouseEvent): Spot => [event.offsetX, event.offsetY];
  const gap = ([one, other]: Spot[]): number => Math.hypot(one[0] - other[0], one[1] - other[1]);
  let press: { spot: Spot; carries?: Tool; blocks: boolean; isDrag: boolean } | undefined;

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    const square = camera.square(spotOf(event));
    const isPlain = pointers.size === 1 && event.button === 0;
    const carries = actions.held(square) ?? (actions.tool() === "block" ? "block" : undefined);
    press = {
      spot: spotOf(event),
      carries: isPlain ? carries : undefined,
      blocks: !actions.isBlocked(square),
      isDrag: !isPlain,
    };
  };
  canvas.onpointermove = (event) => {
    const [now, before] = [spotOf(event), pointers.get(event.pointerId)];
    actions.point(camera.square(now), false);
    if (!press || !before || (!press.isDrag && gap([now, press.spot]) < 5)) return;
    const spread = pointers.size === 2 ? gap([...pointers.values()]) : 0;
    pointers.set(event.pointerId, now);
    press.isDrag = true;
    if (press.carries) {
      // A quick stroke skips pixels, and a wall must have no gaps.
      const parts = press.carries === "block" ? Math.ceil((gap([now, before]) / camera.zoom) * 3) : 0;
      for (let i = parts; i >= 0; --i) {
        const share = parts === 0 ? 0 : i / parts;
        actions.place(
          press.carries,
          camera.square([now[0] + (before[0] - now[0]) * share, now[1] + (before[1] - now[1]) * share]),
          press.blocks,
        );
      }
      return;
    }
    camera.pan((now[0] - before[0]) / pointers.size, (now[1] - before[1]) / pointers.size);
    if (spread > 0) camera.magnify(gap([...pointers.values()]) / spread, now);
    actions.moved();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    if (press && !press.isDrag && event.type === "pointerup")
      actions.place(actions.tool(), camera.square(press.spot), press.blocks);
    if (pointers.size === 0) press = undefined;
  };
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.magnify(Math.exp(-event.deltaY / (event.deltaMode === 0 ? 400 : 12)), spotOf(event));
      actions.moved();
    },
    { passive: false },
  );
}

export function listenToKeys(canvas: HTMLCanvasElement, camera: Camera, actions: BoardActions): void {
  const arrows: Record<string, Square> = {
    arrowleft: [-1n, 0n],
    arrowright: [1n, 0n],
    arrowup: [0n, 1n],
    arrowdown: [0n, -1n],
  };
  const zooms: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };
  canvas.onblur = () => actions.point(undefined, false);
  canvas.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    const tool = (
      { s: "from", t: "to", o: "block", enter: actions.tool(), " ": actions.tool() } as Record<string, Tool>
    )[key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrows[key] || zooms[key] || tool)) return;
    event.preventDefault();
    const [right, up] = arrows[key] ?? [0n, 0n];
    camera.jump([camera.centre[0] + right, camera.centre[1] + up]);
    camera.magnify(zooms[key] ?? 1);
    if (tool) actions.place(tool, camera.centre, !actions.isBlocked(camera.centre));
    actions.point([...camera.centre], true);
    actions.moved();
  };
}
