// A program that was written for another problem than the chosen one.
import { seededInputs } from "../../judge/legal.js";
import { PROBLEMS } from "../../judge/problems.js";
import { type Diagnostic, diagnostic } from "../diagnostic.js";
import { caseOf, SEEDED_SIDES, trial, WORK_PER_SECOND } from "../trial.js";
import type { Attempt } from "./attempt.js";

const BRIEF_RUN = { work: WORK_PER_SECOND / 100, reusesGrownMemory: true };
/** Filling the memory is slow, and a program that does so on several small samples is unlikely to pass another. */
const MOST_OVER_MEMORY_LIMIT = 3;
const SIDES = SEEDED_SIDES.filter((_, place) => place % 3 === 0);

export async function aboutOtherProblem({
  built,
  small,
  passed,
  failures,
}: Attempt): Promise<Diagnostic | undefined> {
  if (small.filter((given) => passed.has(given)).length > small.length / 3) return undefined;
  const chosen = failures[0]?.parsed.problem;
  // Each reference program would take a compile.
  const others = PROBLEMS.filter(({ sample, kind }) => sample !== chosen?.sample && kind !== "text");
  let overLimit = 0;
  for (const problem of others) {
    if (overLimit >= MOST_OVER_MEMORY_LIMIT) break;
    const passes = async (input: string) => {
      const { verdict, run } = trial(built.program, await caseOf(problem, input), BRIEF_RUN);
      if (run.ending?.why === "memory") overLimit++;
      return verdict === "accepted";
    };

    if (!(await passes(problem.sample))) continue;
    const inputs = await seededInputs(problem, SIDES);
    let count = 0;
    for (const input of inputs) count += Number(await passes(input));
    if (count >= 0.8 * inputs.length)
      return {
        ...diagnostic("other-problem", undefined, (t) =>
          t.otherProblem(problem.title, count + 1, inputs.length + 1),
        ),
        problem: problem.id,
      };
  }
  return undefined;
}
