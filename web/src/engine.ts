// A worker that answers one job at a time. A newer job replaces one that is waiting, and stops one that is slow.

export interface Job {
  kind: "ask" | "picture";
  request: object;
}

interface Pending {
  job: Job;
  resolve: (value: never) => void;
  reject: (error: Error) => void;
}

/** Starting again loses the prepared pieces, so a job that may be nearly done gets this long. */
const PATIENCE_MS = 500;

export class Cancelled extends Error {}

export class Engine {
  private worker?: Worker;
  private running?: Pending;
  private waiting?: Pending;
  private impatience?: number;

  /** It rejects with Cancelled, or with an Error named as leaper's are. */
  run<Value>(job: Job): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.waiting?.reject(new Cancelled());
      this.waiting = { job, resolve, reject };
      if (this.running) this.impatience ??= setTimeout(() => this.restart(new Cancelled()), PATIENCE_MS);
      else this.next();
    });
  }

  cancel(): void {
    this.waiting?.reject(new Cancelled());
    this.waiting = undefined;
    if (this.running) this.restart(new Cancelled());
  }

  private restart(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.running?.reject(reason);
    this.next();
  }

  private next(): void {
    clearTimeout(this.impatience);
    [this.running, this.waiting, this.impatience] = [this.waiting, undefined, undefined];
    if (this.running) (this.worker ??= this.spawn()).postMessage(this.running.job);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () =>
      this.restart(new Error("The engine did not load. It needs a browser with WebAssembly exceptions and SIMD."));
    worker.onmessage = ({ data }: MessageEvent<{ value: never; fault?: { name: string; message: string } }>) => {
      if (worker !== this.worker) return;
      if (data.fault) this.running?.reject(Object.assign(new Error(), data.fault));
      else this.running?.resolve(data.value);
      this.next();
    };
    return worker;
  }
}
