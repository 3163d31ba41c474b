import { answer, check } from "../../web/judge/index.ts";
import { KNIGHT, matrixText, search } from "../naive.js";
import { median, ms, table, timed, times } from "./measure.js";

async function medianOf(work) {
  const runs = [];
  for (let turn = 0; turn < 3; turn++) runs.push((await timed(work)).ms);
  return median(runs);
}

export async function diagnosis() {
  const board = { rows: 400, cols: 400, start: [137, 251] };
  const right = search(board, KNIGHT).distances;
  const outputs = {
    right,
    "a move missing": search(board, KNIGHT.slice(1)).distances,
    "damaged, so every cause is tried": right.with(159_999, 7),
  };
  const rows = [];
  for (const [name, values] of Object.entries(outputs)) {
    const text = matrixText(values, 400);
    rows.push([name, await medianOf(() => check("p1443", "400 400 137 251", text))]);
  }
  table(
    "Checking 400×400",
    ["Output", "`check()`", "Over the right output's"],
    rows.map(([name, time]) => [name, ms(time), times(time / rows[0][1])]),
  );
}

export async function reading() {
  const kinds = {
    "queries in an input": (bytes) => answer("uva439", "a1 h8\n".repeat(bytes / 6)),
    "numbers in an output": (bytes) => check("p1443", "3 3 1 1", "12 345\n".repeat(bytes / 7)),
    "words in an output": (bytes) => check("p1443", "3 3 1 1", "step: 1\n".repeat(bytes / 8)),
  };
  const rows = [];
  for (const [name, work] of Object.entries(kinds)) {
    const [short, long] = [await medianOf(() => work(3e6)), (await timed(() => work(3e7))).ms];
    rows.push([name, ms(short), times(long / short)]);
  }
  table("Ten times the text", ["Text", "3 MB", "30 MB over 3 MB"], rows);
}
