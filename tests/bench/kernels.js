import { strict as assert } from "node:assert";
import { run } from "../../web/engine/engine.ts";
import { solveJob } from "../../web/engine/jobs.ts";
import { solve } from "../../web/index.ts";
import { readPuzzle } from "../../web/model/board.ts";
import { maze, scatter, serpent } from "../boards.js";
import { hashOf, median, ms, table, timed, times } from "./measure.js";
import { fill, measure, startsOn } from "./searching.js";

const runsFor = ({ rows, cols }) => (rows * cols < 1e6 ? 601 : 31);

const AWKWARD = {
  "strip 3×140,000": () => ({ rows: 3, cols: 140_000 }),
  "strip 140,000×3": () => ({ rows: 140_000, cols: 3 }),
  "strip 16×10,000": () => ({ rows: 16, cols: 10_000 }),
  "strip 10,000×16": () => ({ rows: 10_000, cols: 16 }),
  "strip 100,000×20": () => ({ rows: 100_000, cols: 20 }),
  "corridor 400², wazir": () => ({ rows: 400, cols: 400, piece: "wazir", walls: serpent(400, 400) }),
  "corridor 2000², wazir": () => ({ rows: 2000, cols: 2000, piece: "wazir", walls: serpent(2000, 2000) }),
  "maze 400², wazir": () => ({ rows: 400, cols: 400, piece: "wazir", walls: maze(400, 400) }),
  "maze 2000², wazir": () => ({ rows: 2000, cols: 2000, piece: "wazir", walls: maze(2000, 2000) }),
  "35% walls 1000², wazir": () => ({
    rows: 1000,
    cols: 1000,
    piece: "wazir",
    walls: scatter(1000, 1000, 0.35),
  }),
  "70% walls 1000²": () => ({ rows: 1000, cols: 1000, walls: scatter(1000, 1000, 0.7) }),
  "90% walls 400²": () => ({ rows: 400, cols: 400, walls: scatter(400, 400, 0.9) }),
  "90% walls 2000²": () => ({ rows: 2000, cols: 2000, walls: scatter(2000, 2000, 0.9) }),
  "80% walls 400²": () => ({ rows: 400, cols: 400, walls: scatter(400, 400, 0.8) }),
  "elephant 400²": () => ({ rows: 400, cols: 400, piece: "elephant" }),
  "giraffe 1000²": () => ({ rows: 1000, cols: 1000, piece: "giraffe" }),
  "leap 7,12 on 1000²": () => ({ rows: 1000, cols: 1000, piece: "7,12" }),
  "leap 10,10 on 1000²": () => ({ rows: 1000, cols: 1000, piece: "10,10" }),
  "leap 50,99 on 1000²": () => ({ rows: 1000, cols: 1000, piece: "50,99" }),
  "leap 1,300 on 400²": () => ({ rows: 400, cols: 400, piece: "1,300" }),
  "xiangqi horse, 20% walls 1000²": () => ({
    rows: 1000,
    cols: 1000,
    piece: "nN",
    walls: scatter(1000, 1000, 0.2),
  }),
  "xiangqi elephant, 10% walls 1000²": () => ({
    rows: 1000,
    cols: 1000,
    piece: "nA",
    walls: scatter(1000, 1000, 0.1),
  }),
  "one-way, 4 moves, 1000²": () => ({ rows: 1000, cols: 1000, piece: "moves:1,2 -1,2 2,1 -2,1" }),
  "one-way, 3 moves, 1000²": () => ({ rows: 1000, cols: 1000, piece: "moves:1,2 -2,1 0,-1" }),
  "one-way, 1 move, 1000²": () => ({ rows: 1000, cols: 1000, piece: "moves:1,2" }),
};

export async function awkward() {
  const search = async (kernel, puzzle) => await run(solveJob(readPuzzle(puzzle), kernel));
  const rows = [];
  for (const [name, make] of Object.entries(AWKWARD)) {
    const puzzle = make();
    const runs = { auto: [], queue: [] };
    let kernel;
    for (const [turn, start] of startsOn(puzzle, runsFor(puzzle)).entries()) {
      const hashes = new Set();
      // Whichever goes second finds the walls in the cache, so they take turns.
      for (const choice of turn % 2 ? ["auto", "queue"] : ["queue", "auto"]) {
        const { ms, value } = await timed(() => search(choice, { ...puzzle, start }));
        runs[choice].push(ms);
        hashes.add(hashOf(value.field.distances));
        if (choice === "auto") kernel = value.kernel;
      }
      assert.equal(hashes.size, 1, `${name}: the kernels disagree`);
    }
    const ratio = median(runs.auto.map((time, turn) => time / runs.queue[turn]));
    rows.push([name, kernel, ms(median(runs.auto)), times(ratio)]);
  }
  table("Awkward boards", ["Board", "First kernel", "`solve()`", "Time over the queue's"], rows);
}

export async function growth() {
  const rows = [];
  for (const [name, search, density] of [
    ["open", solve, 0],
    ["20% walls", solve, 0.2],
    ["filling a new array", fill, 0],
  ]) {
    const took = [];
    for (const side of [1000, 3162, 10_000]) {
      const puzzle = { rows: side, cols: side, walls: density ? scatter(side, side, density) : undefined };
      took.push((await measure(search, puzzle, startsOn(puzzle, side > 5000 ? 4 : 60))).ms);
    }
    rows.push([name, ms(took[0]), times(took[1] / took[0]), times(took[2] / took[1])]);
  }
  table("Ten times the squares", ["Board", "10⁶ squares", "10⁷ over 10⁶", "10⁸ over 10⁷"], rows);
}

export async function counts() {
  const rows = [];
  for (const [piece, ...sizes] of [
    ["knight", [1265, 1265], [4000, 4000]],
    ["wazir", [1265, 1265], [4000, 4000]],
    ["king", [3, 30_000], [3, 300_000]],
  ]) {
    for (const [height, width] of sizes) {
      const field = await solve({ rows: height, cols: width, piece, start: [1, 1] });
      const { ms: took, value } = await timed(() => field.countPaths(height, width));
      rows.push([piece, `${height}×${width}`, String(value).length.toLocaleString("en"), ms(took)]);
    }
  }
  table("Counting paths from corner to corner", ["Piece", "Board", "Digits", "`countPaths()`"], rows);
}
