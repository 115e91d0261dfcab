import { fileURLToPath } from "node:url";

export default {
  base: "./",
  resolve: { alias: { leaper: fileURLToPath(new URL("../build/js/index.js", import.meta.url)) } },
  worker: { format: "es" },
  build: { outDir: "../build/site", emptyOutDir: true, target: "es2022" },
};
