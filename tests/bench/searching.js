import { seeded } from "../boards.js";
import { hashOf, median, timed } from "./measure.js";

/** Different open squares all over the board, so that no run repeats another. */
export function startsOn({ rows, cols, walls }, count) {
  const random = seeded(rows + cols);
  const starts = [];
  while (starts.length < count) {
    const [row, col] = [Math.floor(random() * rows), Math.floor(random() * cols)];
    if (!walls?.[row * cols + col]) starts.push([row + 1, col + 1]);
  }
  return starts;
}

/** The floor: what it costs merely to hand the caller an array of this size. */
export const fill = ({ rows, cols }) => ({ distances: new Int16Array(rows * cols).fill(-1) });

/** The median time over all the starts but the first, and each field's hash. */
export async function measure(search, puzzle, starts) {
  const runs = [];
  for (const start of starts) {
    const { ms, value } = await timed(() => search({ ...puzzle, start }));
    runs.push({ ms, hash: hashOf(value.distances) });
  }
  return { ms: median(runs.slice(1).map((run) => run.ms)), hashes: runs.map((run) => run.hash) };
}
