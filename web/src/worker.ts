// leaper itself, off the page's thread.
import { load } from "leaper";
import type { Job } from "./engine";

const loading = load();

onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    const leaper = await loading;
    postMessage({ value: data.kind === "picture" ? leaper.picture(data.request) : leaper.ask(data.request) });
  } catch (error) {
    const { name, message } = error as Error;
    postMessage({ fault: { name, message } });
  }
};
