import type { Problem } from "../judge/problem.js";

/** Small boards show most faults. */
export const SEEDED_SIDES = [4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 20, 30].flatMap((side) => [side, side, side]);

/** The same legal inputs every time, one for each side. */
export function* seededInputs(problem: Problem, sides: number[]): Generator<string> {
  let state = 1443;
  const upTo = (most: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return 1 + Math.floor((state / 2 ** 32) * most);
  };
  if (problem.random) for (const side of sides) yield problem.random(upTo, side);
}
