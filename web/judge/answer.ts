import type { Distances } from "../model/field.js";
import { MAX_ANSWER_VALUES } from "../model/limits.js";
import { pause } from "../model/pacing.js";
import type { Format, Task } from "./kinds/task.js";
import { textFault } from "./reading/pasted.js";

const VALUES_A_CHUNK = 16_384;

/** The right output in pieces of a bounded size, however long its rows. */
export function* outputChunks(task: Task, values: Distances, format?: Format): Generator<string> {
  for (let first = 0; first < values.length; first += VALUES_A_CHUNK) {
    const chunk = values.subarray(first, first + VALUES_A_CHUNK);
    yield Array.from(chunk, (value, place) => task.write(value, first + place, format)).join("");
  }
}

export async function answerText(task: Task, format?: Format, signal?: AbortSignal): Promise<string> {
  if (task.count > MAX_ANSWER_VALUES)
    throw textFault("too-large", (t) => t.tooManyValues(task.count, MAX_ANSWER_VALUES), "input");
  const chunks: string[] = [];
  for (const chunk of outputChunks(task, await task.solve(signal), format)) {
    // A long answer takes seconds to write, during which a page must stay alive.
    if (chunks.push(chunk) % 16 === 0) await pause(signal);
  }
  return chunks.join("");
}
