import type { State } from "./state";

const far = 10n ** 30n;
const wall = Array.from({ length: 18 }, (_, i) => `${3 + (i % 2)},${Math.floor(i / 2) - 2}`);

export const examples: Record<string, Partial<State>> = {
  "Round a wall": { to: "9,2", blocks: wall, centre: "4,2" },
  "Zebra at 10^30": { piece: "zebra", to: "10^30,10^30", centre: `${far - 3n},${far - 3n}` },
  "A proved formula": { view: "reach", piece: "antelope", mode: "within", n: "5", centre: "0,0", zoom: 11 },
  "Nightrider's rays": { view: "attack", piece: "nightrider", blocks: ["6,3", "-2,4"], centre: "0,0", zoom: 26 },
  "A chess position": {
    view: "attack",
    position: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R",
    from: "f3",
    centre: "4,4",
    zoom: 40,
  },
};
