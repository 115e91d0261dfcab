// Draws what leaper has worked out. It decides nothing about moves.
import type { Picture, Square } from "leaper";
import type { Camera, Spot } from "./camera";

export interface Scene {
  picture?: Picture;
  /** Each ray's step and last square, from `origin`; null if it never ends. */
  rays: { origin: Square; step: Square; last: bigint | null }[];
  cursor?: Square;
}

const PATH = "#d55e00";
/** Viridis, as in `leaper map`. */
const RAMP = [
  [253, 231, 37],
  [122, 209, 81],
  [34, 168, 132],
  [42, 120, 142],
  [65, 68, 135],
];

function rampColour(fraction: number): string {
  const stop = Math.min(Math.floor(fraction * 4), 3);
  const share = fraction * 4 - stop;
  return `rgb(${RAMP[stop].map((part, i) => Math.round(part + (RAMP[stop + 1][i] - part) * share))})`;
}
const COLOURS = Array.from({ length: 65 }, (_, i) => rampColour(i / 64));

export class Painter {
  /** What has been taken off the numbers in the squares. */
  numberBase = 0n;
  private readonly pen: CanvasRenderingContext2D;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    this.pen = canvas.getContext("2d")!;
  }

  draw({ picture, rays, cursor }: Scene): void {
    const { pen, camera, canvas } = this;
    camera.size = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = camera.size.map((side) => Math.round(side * devicePixelRatio));
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round" });
    if (picture) this.squares(picture);
    for (const ray of rays) this.ray(ray);
    for (const [from, to] of picture?.moves ?? []) this.line(from, to);
    for (const [, to] of picture?.moves ?? []) this.disc(to, 0.3, "#fff", PATH, this.numberAt(picture!, to));
    for (const { square, label, dark } of picture?.markers ?? [])
      this.disc(square, 0.4, dark ? "#1b1b1b" : "#fff", dark ? "#fff" : "#1b1b1b", label);
    this.axes();
    if (cursor) {
      const [x, y] = camera.spot(cursor);
      Object.assign(pen, { strokeStyle: this.theme("ink"), lineWidth: 3 });
      pen.strokeRect(x - camera.zoom / 2, y - camera.zoom / 2, camera.zoom, camera.zoom);
    }
  }

  private theme(name: string): string {
    return getComputedStyle(this.canvas).getPropertyValue(`--${name}`);
  }

  private numberAt(picture: Picture, square: Square): string {
    const value = valueAt(picture, square);
    return value === undefined || value < 0 ? "" : String(picture.base + BigInt(value) - this.numberBase);
  }

  private squares(picture: Picture): void {
    const { pen, camera } = this;
    const { zoom, size } = camera;
    const [left, bottom] = camera.spot(picture.corner);
    const visit = (action: (value: number, x: number, y: number) => void): void => {
      for (
        let row = Math.max(0, Math.floor((bottom - size[1]) / zoom));
        row < picture.height && bottom - row * zoom > -zoom;
        ++row
      ) {
        for (
          let column = Math.max(0, Math.floor(-left / zoom));
          column < picture.width && left + column * zoom < size[0] + zoom;
          ++column
        ) {
          action(picture.values[row * picture.width + column], left + column * zoom, bottom - row * zoom);
        }
      }
    };
    let [least, most] = [Infinity, 0];
    visit((value) => {
      if (value >= 0) [least, most] = [Math.min(least, value), Math.max(most, value)];
    });
    this.numberBase = picture.base + BigInt(most) > 999n && least <= most ? picture.base + BigInt(least) : 0n;
    const [blank, obstacle, shaded] = ["blank", "obstacle", "shaded"].map((name) => this.theme(name));
    const shade = (value: number): number => Math.round(((value - least) / Math.max(most - least, 1)) * 64);
    const side = zoom >= 10 ? zoom - 1 : zoom + 0.4;
    visit((value, x, y) => {
      pen.fillStyle = value === -2 ? obstacle : value < 0 ? blank : picture.shaded ? shaded : COLOURS[shade(value)];
      pen.fillRect(x - side / 2, y - side / 2, side, side);
    });
    if (picture.shaded || zoom < 18) return;
    const offset = Number(picture.base - this.numberBase);
    pen.font = `${zoom * 0.42}px system-ui, sans-serif`;
    visit((value, x, y) => {
      pen.fillStyle = shade(value) < 38 ? "#1b1b1b" : "#fff";
      if (value >= 0) pen.fillText(String(value + offset), x, y + 1, side);
    });
  }

  private line(from: Square, to: Square): void {
    const { pen, camera } = this;
    pen.beginPath();
    pen.moveTo(...camera.spot(from));
    pen.lineTo(...camera.spot(to));
    for (const [colour, extra] of [
      ["#fff", 3],
      [PATH, 1],
    ] as const) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: camera.zoom * 0.07 + extra });
      pen.stroke();
    }
  }

  /** Only the steps near the view, since a far end has no exact pixel. */
  private ray({ origin, step, last }: Scene["rays"][number]): void {
    const { centre, size, zoom } = this.camera;
    const nearest =
      ((centre[0] - origin[0]) * step[0] + (centre[1] - origin[1]) * step[1]) / (step[0] ** 2n + step[1] ** 2n);
    const spread = BigInt(Math.ceil((size[0] + size[1]) / zoom));
    const first = nearest > spread ? nearest - spread : 0n;
    const end = last !== null && last < nearest + spread ? last : nearest + spread;
    const at = (steps: bigint): Square => [origin[0] + step[0] * steps, origin[1] + step[1] * steps];
    if (first < end) this.line(at(first), at(end));
    if (end === last) this.disc(at(end), 0.14, PATH, "#fff", "");
  }

  private disc(square: Square, radius: number, face: string, rim: string, label: string): void {
    const { pen, camera } = this;
    const [x, y] = camera.spot(square);
    pen.beginPath();
    pen.arc(x, y, Math.max(camera.zoom * radius, radius * 12), 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: face, strokeStyle: rim, lineWidth: 2 });
    pen.fill();
    pen.stroke();
    Object.assign(pen, {
      fillStyle: face === "#fff" ? "#1b1b1b" : "#fff",
      font: `600 ${camera.zoom * radius * 1.25}px system-ui, sans-serif`,
    });
    if (camera.zoom >= 16) pen.fillText(label, x, y + 1);
  }

  private axes(): void {
    const { pen, camera } = this;
    const [low, high] = camera.bounds();
    const band: Spot = [40, 18];
    pen.fillStyle = this.theme("paper");
    pen.fillRect(0, 0, band[0], camera.size[1]);
    pen.fillRect(0, camera.size[1] - band[1], camera.size[0], band[1]);
    Object.assign(pen, { fillStyle: this.theme("faint"), font: "11px system-ui, sans-serif" });
    for (const axis of [0, 1]) {
      const isLong = String(low[axis]).length > 3 || String(high[axis]).length > 3;
      const every = BigInt(
        [1, 2, 5, 10, 20].find((squares) => squares * camera.zoom >= (axis === 1 ? 18 : isLong ? 44 : 26)) ?? 20,
      );
      for (let value = low[axis]; value <= high[axis]; ++value) {
        if (value % every !== 0n) continue;
        const digits = String(value);
        const label = digits.length > 5 ? `${value < 0n ? "-" : ""}…${digits.slice(-3)}` : digits;
        const [x, y] = camera.spot([axis === 0 ? value : low[0], axis === 1 ? value : low[1]]);
        if (axis === 0 && x > band[0]) pen.fillText(label, x, camera.size[1] - band[1] / 2 + 1);
        if (axis === 1 && y < camera.size[1] - band[1] - 4) pen.fillText(label, band[0] / 2, y);
      }
    }
  }
}

/** Undefined outside the picture. */
export function valueAt(picture: Picture, [x, y]: Square): number | undefined {
  const [column, row] = [Number(x - picture.corner[0]), Number(y - picture.corner[1])];
  return column >= 0 && column < picture.width && row >= 0 ? picture.values[row * picture.width + column] : undefined;
}
