import { answer, check } from "../../web/judge/index.ts";
import { KNIGHT, matrixText, search } from "../naive.js";
import { median, ms, table, timed, times } from "./measure.js";

async function medianOf(work) {
  const runs = [];
  for (let turn = 0; turn < 5; turn++) runs.push((await timed(work)).ms);
  return median(runs);
}

/** Every leap of this squared length. */
const leapsOfLength = (squared) =>
  Array.from({ length: 201 ** 2 }, (_, k) => [Math.floor(k / 201) - 100, (k % 201) - 100]).filter(
    ([a, b]) => a * a + b * b === squared,
  );

export async function diagnosis() {
  const board = { rows: 400, cols: 400, start: [137, 251] };
  const right = search(board, KNIGHT).distances;
  const knights = (values) => ["p1443", "400 400 137 251", matrixText(values, 400)];
  const leaper = (side, change) => {
    const { distances } = search({ rows: side, cols: side, start: [1, 1] }, leapsOfLength(5525));
    return ["abc272d", `${side} 5525`, matrixText(change(distances), side)];
  };
  const endless = (megabytes) => ["p1443", "3 3 1 1", "1 2\n".repeat(megabytes * 250_000)];
  // Each is held against the first of its group.
  const groups = [
    {
      "400², right": knights(right),
      "400², a move missing": knights(search(board, KNIGHT.slice(1)).distances),
      "400², one wrong value": knights(right.with(159_999, 7)),
      "3×3, an endless output of 3 MB": endless(3),
      "3×3, an endless output of 30 MB": endless(30),
    },
    ...[126, 400].map((side) => ({
      [`abc272d \`${side} 5525\`, right`]: leaper(side, (values) => values),
      [`abc272d \`${side} 5525\`, one wrong value`]: leaper(side, (values) => values.with(-1, 99)),
    })),
  ];
  const rows = [];
  for (const group of groups) {
    let first;
    for (const [name, texts] of Object.entries(group)) {
      const time = await medianOf(() => check(...texts));
      first ??= time;
      rows.push([name, ms(time), times(time / first)]);
    }
  }
  table("Checking", ["Output", "`check()`", "Over the right output's"], rows);
}

export async function aborting() {
  const rows = [];
  for (const count of [30, 300]) {
    const queries = Array.from({ length: count }, (_, k) => `5000\n${k} 0\n9 9\n`);
    const signal = AbortSignal.timeout(100);
    const ended = await timed(() =>
      answer("poj1915", `${count}\n${queries.join("")}`, { signal }).catch((error) => error),
    );
    rows.push([count, ended.value.name ?? "answered", ms(ended.ms)]);
  }
  table("`answer()` on 5000², with a timeout of 100 ms", ["Queries", "End", "After"], rows);
}

export async function reading() {
  const kinds = {
    "queries in an input": (bytes) => answer("uva439", "a1 h8\n".repeat(bytes / 6)),
    "numbers in an output": (bytes) =>
      check("p1443", `${Math.floor(bytes / 7)} 2 1 1`, "12 345\n".repeat(bytes / 7)),
    "words in an output": (bytes) => check("p1443", `${bytes / 8} 1 1 1`, "step: 1\n".repeat(bytes / 8)),
  };
  const rows = [];
  for (const [name, work] of Object.entries(kinds)) {
    const [short, long] = [await medianOf(() => work(3e6)), (await timed(() => work(3e7))).ms];
    rows.push([name, ms(short), times(long / short)]);
  }
  table("Ten times the text", ["Text", "3 MB", "30 MB over 3 MB"], rows);
}
