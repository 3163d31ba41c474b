import { run } from "../engine/engine.js";
import { solveJob } from "../engine/jobs.js";
import type { Board } from "../model/board.js";
import type { Distances, Field } from "../model/field.js";
import { MAX_ANSWER_VALUES } from "../model/limits.js";
import { pause } from "../model/options.js";
import type { Format, Problem, Query, Task } from "./problem.js";
import { textFault } from "./reading/pasted.js";

export const fieldOf = async (board: Board, signal?: AbortSignal): Promise<Field> =>
  (await run(solveJob(board), signal)).field;

export const valueCount = (task: Task): number => (Array.isArray(task) ? task.length : task.rows * task.cols);

/** Every value of the right output, in order. Queries on the same board share one search. */
export async function rightValues(task: Task, signal?: AbortSignal): Promise<Distances> {
  if (!Array.isArray(task)) return (await fieldOf(task, signal)).distances;
  const places = new Map<string, number[]>();
  for (const [place, { board }] of task.entries()) {
    const key = `${board.rows} ${board.cols} ${board.origin}`;
    if (!places.get(key)?.push(place)) places.set(key, [place]);
  }
  const values = new Int32Array(task.length);
  for (const group of places.values()) {
    let field: Field | undefined;
    for (const place of group) {
      const { board, square } = task[place] as Query;
      field ??= await fieldOf(board, signal);
      values[place] = field.at(...square);
    }
  }
  return values;
}

const VALUES_A_CHUNK = 16_384;

/** The right output in pieces of a bounded size, however long its rows. */
export function* outputChunks(
  problem: Problem,
  task: Task,
  values: Distances,
  format?: Format,
): Generator<string> {
  const padded = (format ?? problem.format) === "padded";
  const write = (value: number, place: number): string => {
    if (Array.isArray(task)) return `${problem.sentence?.(task[place] as Query, value) ?? value}\n`;
    const endsRow = (place + 1) % task.cols === 0;
    if (padded) return `${value} `.padEnd(5) + (endsRow ? "\n" : "");
    return value + (endsRow ? "\n" : " ");
  };
  for (let first = 0; first < values.length; first += VALUES_A_CHUNK) {
    const chunk = values.subarray(first, first + VALUES_A_CHUNK);
    yield Array.from(chunk, (value, place) => write(value, first + place)).join("");
  }
}

export async function answerText(
  problem: Problem,
  task: Task,
  format?: Format,
  signal?: AbortSignal,
): Promise<string> {
  const count = valueCount(task);
  if (count > MAX_ANSWER_VALUES)
    throw textFault("too-large", (t) => t.tooManyValues(count, MAX_ANSWER_VALUES), "input");
  const chunks: string[] = [];
  for (const chunk of outputChunks(problem, task, await rightValues(task, signal), format)) {
    // A long answer takes seconds to write, during which a page must stay alive.
    if (chunks.push(chunk) % 16 === 0) await pause(signal);
  }
  return chunks.join("");
}
