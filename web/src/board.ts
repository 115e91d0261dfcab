// The endless board: it keeps a picture of the view and its surroundings, and asks for another when the view leaves it.
import type { Picture, Square } from "leaper";
import { Camera } from "./camera";
import { element } from "./dom";
import { Cancelled, Engine } from "./engine";
import { Painter, valueAt, type Scene } from "./painter";
import type { Request } from "./questions";

export class BoardView {
  readonly canvas = element<HTMLCanvasElement>("canvas");
  readonly camera = new Camera();
  readonly engine = new Engine();
  readonly scene: Scene = { rays: [] };
  private readonly painter = new Painter(this.canvas, this.camera);
  private request?: Request;
  private covered?: [Square, Square];
  private latest = 0;
  private frame = 0;
  private refusal = "";

  constructor(private readonly setBusy: (busy: boolean) => void) {
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.redraw();
  }

  show(request: Request): void {
    [this.request, this.covered] = [request, undefined];
    this.setBusy(true);
    this.redraw();
  }

  redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.painter.draw(this.scene);
      element("legend").textContent = this.legend();
      const [view, covered] = [this.camera.bounds(), this.covered];
      if (!covered || [0, 1].some((axis) => view[0][axis] < covered[0][axis] || view[1][axis] > covered[1][axis]))
        void this.fetch();
    });
  }

  describe(square: Square): string {
    const picture = this.scene.picture;
    const value = picture && valueAt(picture, square);
    if (!picture || value === undefined) return square.join();
    const meaning =
      value === -2
        ? "obstacle"
        : picture.shaded
          ? `${value < 0 ? "not " : ""}${picture.shaded}`
          : value < 0
            ? "unreachable"
            : `distance ${picture.base + BigInt(value)}`;
    return `${square.join()}: ${meaning}`;
  }

  private legend(): string {
    const picture = this.scene.picture;
    if (!picture) return this.refusal;
    if (picture.shaded) return `Blue squares are ${picture.shaded}.`;
    return this.painter.numberBase === 0n
      ? "Each number is a distance. Grey squares are unreachable."
      : `Add ${this.painter.numberBase} to each number.`;
  }

  private async fetch(): Promise<void> {
    if (!this.request) return;
    const [low, high] = (this.covered = this.camera.bounds(160));
    const turn = ++this.latest;
    this.setBusy(true);
    try {
      const request = { ...this.request, window: `${low[0]}..${high[0]},${low[1]}..${high[1]}` };
      this.scene.picture = await this.engine.run<Picture>({ kind: "picture", request });
    } catch (error) {
      if (turn !== this.latest) return;
      // Bad input is the answer panel's to report; here it may just be a view off the board.
      const { name, message } = error as Error;
      this.refusal =
        error instanceof Cancelled ? "Cancelled." : name === "InputError" ? "" : `No picture here: ${message}`;
      this.scene.picture = undefined;
    }
    if (turn === this.latest && this.covered) this.setBusy(false);
    this.redraw();
  }
}
