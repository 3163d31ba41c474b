import { quote } from "../../model/error.js";
import type { Distances } from "../../model/field.js";
import { tidy } from "../../model/values.js";
import type { JudgeText } from "../../text/index.js";
import type { Problem, Task } from "../problem.js";
import { isSameList, type Output } from "../reading/output.js";
import { type Cause, cause } from "./cause.js";
import { explainMatrix } from "./matrix.js";
import { explainList } from "./queries.js";

export interface Evidence {
  problem: Problem;
  task: Task;
  right: Distances;
  output: Output;
  body: string;
}

const consistent = (found: Cause): Cause => ({ ...found, say: (t) => t.consistent(found.say(t)) });

function explainShortOutput({ task, right, output: { values }, body }: Evidence): Cause[] {
  const causes: Cause[] = [];
  // The last value may itself be cut off.
  const isPrefix = values.every((value, place) =>
    place < values.length - 1 || /\s$/.test(body)
      ? value === right[place]
      : String(right[place]).startsWith(String(value)),
  );
  if (Array.isArray(task) && right.includes(0)) {
    const stopsAtZero = isPrefix && (values.length === 0 || right[values.length] === 0);
    if (stopsAtZero || isSameList(values, right.filter(Boolean))) {
      causes.push(consistent(cause("goal-is-start", (t) => t.goalIsStart)));
    }
  }
  if (isPrefix) {
    causes.push(
      cause("truncated", (t) =>
        values.length === 0 ? t.noOutput : t.truncated(values.length, right.length),
      ),
    );
  } else if (body.length >= right.length && tidy(body).replace(/\s/g, "") === right.join("")) {
    causes.push(cause("no-separator", (t) => t.noSeparator));
  }
  return causes;
}

/** Printing loops that stop a row or a column short leave a corner of the right matrix. */
function explainCorner({ task, right, output: { values, lines } }: Evidence): Cause[] {
  if (Array.isArray(task)) return [];
  const width = lines.lastIndexOf(lines[0] as number) + 1;
  const isCorner =
    width < task.cols &&
    values.length > width &&
    values.length % width === 0 &&
    values.every((value, place) => value === right[Math.floor(place / width) * task.cols + (place % width)]);
  return isCorner ? [cause("truncated", (t) => t.truncated(values.length, right.length))] : [];
}

/** The whole answer, and then the whole answer again. */
function explainRepeat({ right, output: { values, lines } }: Evidence): Cause[] {
  const repeats =
    values.length % right.length === 0 &&
    values.every((value, place) => value === right[place % right.length]);
  const again = (t: JudgeText) => t.extraOutput(lines[right.length] as number, t.secondCopy);
  return repeats ? [cause("extra-output", again)] : [];
}

async function explainValues(evidence: Evidence, signal?: AbortSignal): Promise<Cause[]> {
  const { task, right, output } = evidence;
  if (output.values.length < right.length)
    return [...explainShortOutput(evidence), ...explainCorner(evidence)];
  if (output.values.length > right.length) return explainRepeat(evidence);
  if (isSameList(output.values, right)) return [];
  if (!Array.isArray(task)) return explainMatrix(task, right, output.values, signal);
  return (await explainList(task, right, output.values, signal)).map(consistent);
}

/** The mistakes that explain an output, the likeliest first. */
export async function diagnose(evidence: Evidence, signal?: AbortSignal): Promise<Cause[]> {
  const { problem, task, right, output } = evidence;
  const { noise, misworded } = output;
  if (/^#include\b/m.test(evidence.body)) return [cause("source-code", (t) => t.sourceCode)];
  const causes = await explainValues(evidence, signal);
  if (noise) causes.unshift(cause("extra-output", (t) => t.extraOutput(noise.line, quote(noise.text))));
  if (misworded && Array.isArray(task) && task[0]) {
    const example = problem.sentence?.(task[0], right[0] as number) ?? "";
    causes.push(
      cause("wording", (t) =>
        t.wording(misworded.line, quote(misworded.text), quote(misworded.due), example),
      ),
    );
  }
  return causes.filter(({ id }, place) => causes.findIndex((other) => other.id === id) === place).slice(0, 3);
}
