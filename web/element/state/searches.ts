// Which searches a board's settings call for.
import type { Job } from "../../engine/engine.js";
import { type Solution, solveJob, traceJob } from "../../engine/jobs.js";
import { PUZZLE_ATTRIBUTES } from "../../model/attributes.js";
import { MAX_PUSHES } from "../../model/limits.js";
import type { Settings } from "../../model/settings.js";
import type { Recording } from "../../model/trace.js";
import { Timeline } from "./timeline.js";

export interface Solved {
  settings: Settings;
  solution: Solution;
  timeline: Timeline;
}

const isExperiment = (settings: Settings): boolean =>
  settings.markOn === "pop" || settings.stop === "targets" || settings.search === "each";

/** Naming a way to search, even the usual one, asks for its counters: it is there to be compared. */
export const showsCounters = ({ by, controls, attributes }: Settings): boolean =>
  by === "square" ||
  controls === "full" ||
  Boolean(attributes["mark-on"] ?? attributes.stop ?? attributes.search);

/** Layers can be read off the field, on any board. The rest needs the queue. */
function needsTrace(settings: Settings): boolean {
  const { board, by } = settings;
  return (
    by === "square" ||
    isExperiment(settings) ||
    (showsCounters(settings) && board.rows * board.cols <= MAX_PUSHES)
  );
}

const isSamePuzzle = (a: Settings, b: Settings) =>
  PUZZLE_ATTRIBUTES.every((name) => a.attributes[name] === b.attributes[name]);

function traceKey(settings: Settings): string {
  const { by, stop, search, targets } = settings;
  const awaited = stop === "targets" || search === "each" ? targets : [];
  return needsTrace(settings) ? [by, settings.markOn, stop, search, awaited].join() : "";
}

export const isSameSearch = (a: Settings, b: Settings): boolean =>
  isSamePuzzle(a, b) && traceKey(a) === traceKey(b);

export function traceJobs(settings: Settings): Job<Recording>[] {
  const { board, targets } = settings;
  const stops = settings.stop === "targets";
  const onPop = settings.markOn === "pop";
  if (!needsTrace(settings)) return [];
  if (settings.search === "shared")
    return [traceJob(board, { stopAt: stops ? targets : [], markOnPop: onPop })];
  return targets.map((origin, side) =>
    traceJob(
      { ...board, origin, originIs: "start" },
      { stopAt: stops ? [board.origin] : [], markOnPop: onPop, side },
    ),
  );
}

/** The field on show if it still serves, or else the job that finds the new one. */
export const solutionFor = (settings: Settings, shown?: Solved): Solution | Job<Solution> =>
  shown && isSamePuzzle(settings, shown.settings) ? shown.solution : solveJob(settings.board);

export const solved = (settings: Settings, solution: Solution, records: Recording[]): Solved => ({
  settings,
  solution,
  timeline: new Timeline(solution, records, settings.by),
});
