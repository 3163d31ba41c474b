// Which searches a board's settings call for.
import { type Job, run, runNow } from "../../engine/engine.js";
import { type Solution, solveJob } from "../../engine/jobs.js";
import { PUZZLE_ATTRIBUTES } from "../../model/attributes.js";
import { MAX_PUSHES } from "../../model/limits.js";
import { isExperiment, type Settings } from "../../model/settings.js";
import type { Recording } from "../../model/trace.js";
import { wayOf } from "../../searches/index.js";
import { Timeline } from "./timeline.js";

export interface Solved {
  /** The settings that were searched. Later ones may differ in what changes no search. */
  searched: Settings;
  solution: Solution;
  timeline: Timeline;
}

/** Naming a way to search, even the usual one, asks for its counters: it is there to be compared. */
export const showsCounters = ({ by, controls, attributes }: Settings): boolean =>
  by !== "layer" ||
  controls === "full" ||
  Boolean(attributes["mark-on"] ?? attributes.order ?? attributes.stop ?? attributes.search);

/** Layers can be read off the field, on any board. The rest needs the queue. */
function needsTrace(settings: Settings): boolean {
  const { board, by, arrows } = settings;
  return (
    by !== "layer" ||
    isExperiment(settings) ||
    ((showsCounters(settings) || arrows.includes("parents")) && board.rows * board.cols <= MAX_PUSHES)
  );
}

const isSamePuzzle = (a: Settings, b: Settings) =>
  PUZZLE_ATTRIBUTES.every((name) => a.attributes[name] === b.attributes[name]);

function traceKey(settings: Settings): string {
  const { by, markOn, order, stop, search } = settings;
  return needsTrace(settings)
    ? [by, markOn, order, stop, search, wayOf(settings).awaited(settings)].join()
    : "";
}

export const isSameSearch = (a: Settings, b: Settings): boolean =>
  isSamePuzzle(a, b) && traceKey(a) === traceKey(b);

const fieldJob = (settings: Settings): Job<Solution> => (wayOf(settings).solve ?? solveJob)(settings.board);

const traceJobs = (settings: Settings): Job<Recording>[] =>
  needsTrace(settings) ? wayOf(settings).traces(settings) : [];

const stillServing = (settings: Settings, before?: Solved): Solution | undefined =>
  before && isSamePuzzle(settings, before.searched) ? before.solution : undefined;

const solved = (searched: Settings, solution: Solution, records: Recording[]): Solved => ({
  searched,
  solution,
  timeline: new Timeline(solution, records, searched.by, wayOf(searched)),
});

export async function search(settings: Settings, signal: AbortSignal, before?: Solved): Promise<Solved> {
  const solution = stillServing(settings, before) ?? (await run(fieldJob(settings), signal));
  const records = [];
  for (const job of traceJobs(settings)) records.push(await run(job, signal));
  return solved(settings, solution, records);
}

/** For printing, which does not wait. */
export function searchNow(settings: Settings, before?: Solved): Solved {
  if (before && isSameSearch(settings, before.searched)) return before;
  const solution = stillServing(settings, before) ?? runNow(fieldJob(settings));
  return solved(settings, solution, traceJobs(settings).map(runNow));
}
