// Makes a failing input as small as it can be while it stays legal and still fails.
import { figuresOf } from "../judge/kinds/task.js";
import type { Problem } from "../judge/problem.js";
import { readTask } from "../judge/problems.js";

/** It may throw, to end the shrinking: a run that fails by its time takes long. */
type Fails = (input: string) => Promise<boolean>;

const NUMBER = /\d+/g;
const SMALL = 7;
const MOST_ALONE = 80;

export function isLegal(problem: Problem, input: string): boolean {
  try {
    const task = readTask(problem, input);
    const [least, most] = problem.limits.sides;
    const boards = figuresOf(task).map(({ board }) => board);
    return (
      task.count > 0 &&
      boards.every(({ rows, cols }) => Math.min(rows, cols) >= least && Math.max(rows, cols) <= most)
    );
  } catch {
    return false;
  }
}

/** One query alone; or two, for a fault that needs the one before. */
function* fewerQueries(problem: Problem, input: string): Generator<string> {
  const task = readTask(problem, input);
  const { write, join } = problem;
  if (!write || task.figures < 2) return;
  const alone = figuresOf(task, MOST_ALONE).map((figure) => write(figure));
  yield* alone;
  if (join && task.figures > 2)
    for (let place = 1; place < alone.length; place++) yield join(alone.slice(place - 1, place + 1));
}

export async function shrink(problem: Problem, failing: string, fails: Fails): Promise<void> {
  let input = failing;
  const tried = new Set([input]);
  const attempt = async (candidate: string) => {
    if (tried.has(candidate)) return false;
    tried.add(candidate);
    if (!isLegal(problem, candidate) || !(await fails(candidate))) return false;
    input = candidate;
    return true;
  };
  for (const candidate of fewerQueries(problem, input)) if (await attempt(candidate)) break;

  const numbers = () => (problem.labels === "chess" ? [] : (input.match(NUMBER) ?? []).map(Number));
  /** Lowers one number, alone or with those that it bounds. */
  const lower = async (place: number, to: number) => {
    const was = numbers()[place] as number;
    const rewritten = (change: (value: number) => number, spared: number) => {
      let at = 0;
      return input.replace(NUMBER, (text) =>
        String(at++ === place ? to : at > place + 1 + spared ? change(Number(text)) : text),
      );
    };
    const shifted = (value: number) =>
      value <= was && value >= to ? Math.max(0, value - (was - to), Math.min(value, to - 1)) : value;
    const capped = (value: number) => (value <= was ? Math.min(value, to) : value);
    const cornered = (value: number) => (value <= was && to <= SMALL ? Math.min(value, 1) : value);
    // Sparing the next number keeps a board long while it is made thin.
    for (const spared of [0, 1])
      for (const change of [(value: number) => value, capped, shifted, cornered])
        if (await attempt(rewritten(change, spared))) return true;
    return false;
  };
  for (let before = ""; before !== input; ) {
    before = input;
    for (let place = 0; place < numbers().length; place++) {
      // Halving finds a threshold; small values do not fail in order, so those are tried one by one.
      for (let to = 0; to < Math.min(SMALL + 1, numbers()[place] as number); to++)
        if (await lower(place, to)) break;
      for (let passes = SMALL; (numbers()[place] as number) - passes > 1; ) {
        const middle = ((numbers()[place] as number) + passes) >> 1;
        if (!(await lower(place, middle))) passes = middle;
      }
    }
  }
}
