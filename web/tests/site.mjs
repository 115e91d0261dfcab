// The built site in Chromium, served on localhost.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export async function openSite() {
  const server = await preview({ root: `${root}/web`, preview: { host: "localhost", port: 0 }, logLevel: "silent" });
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  return {
    browser,
    address: server.resolvedUrls.local[0],
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

export const settled = (page) => page.waitForSelector("body[data-busy=false]");
