import { run } from "./engine/engine.js";
import { type Regions, regionsJob, solveJob, traceJob } from "./engine/jobs.js";
import { type Puzzle, readPuzzle, readRegions } from "./model/board.js";
import type { Field } from "./model/field.js";
import { type Options, withOptions } from "./model/options.js";
import { checkSquares, type Square } from "./model/square.js";
import type { Trace } from "./model/trace.js";
import { checkChoice } from "./model/values.js";

export { LeaperError } from "./model/error.js";
export type { Field, Options, Puzzle, Regions, Square, Trace };

export interface TraceOptions extends Options {
  /** Stop once all of these have a distance. */
  stopAt?: readonly Square[];
  /** When a square is marked as seen. "pop" is the classic mistake. */
  markOn?: "push" | "pop";
  /** "stack" is the same loop, but takes the newest entry. */
  order?: "queue" | "stack";
}

/** The fewest moves from `start` to every square, or from every square to `goal`. */
export function solve(puzzle: Puzzle, options?: Options): Promise<Field> {
  return withOptions(options, async (signal) => (await run(solveJob(readPuzzle(puzzle)), signal)).field);
}

/** The textbook queue search, recorded step by step. */
export function trace(puzzle: Puzzle, options?: TraceOptions): Promise<Trace> {
  return withOptions(options, (signal) => {
    const board = readPuzzle(puzzle);
    const stopAt = checkSquares("stopAt", options?.stopAt ?? [], board);
    const markOn = checkChoice("markOn", options?.markOn, ["push", "pop"]);
    const order = checkChoice("order", options?.order, ["queue", "stack"]);
    return run(
      traceJob(board, { stopAt, markOnPop: markOn === "pop", newestFirst: order === "stack" }),
      signal,
    );
  });
}

/** The groups of open squares that the piece can travel between. */
export function regions(puzzle: Omit<Puzzle, "start" | "goal">, options?: Options): Promise<Regions> {
  return withOptions(options, (signal) => run(regionsJob(readRegions(puzzle)), signal));
}
