// A solved board's steps, by layer or by square, across one search or several.
import type { Solution } from "../engine/jobs.js";
import type { Values } from "../model/attributes.js";
import type { Distances } from "../model/field.js";
import type { Recording } from "../model/trace.js";

/** How things stand at one step. */
export interface Moment {
  step: number;
  values: Distances;
  /** Larger values are not known yet. */
  upTo: number;
  /** Whether this is the last step of its search. */
  over: boolean;
  /** The step within its search. */
  turn: number;
  /** The squares that this step added. */
  added(): number;
  /** Absent where the field alone tells the story. */
  queue?: {
    search: number;
    record: Recording;
    taken: number;
    pushed: number;
    allTaken: number;
    allPushed: number;
  };
}

/** How many squares had left the queue as each layer was completed. */
function layerEnds(record: Recording): number[] {
  const ends = [0];
  for (let end = 0; end < record.steps; ) {
    end = Math.min(record.pushesBy(end), record.steps);
    ends.push(end);
  }
  // Emptying the queue of the last layer shows nothing new, so it is no step of its own.
  if (ends.length > 1 && record.pushesBy(ends.at(-2) as number) === record.pushes) ends.splice(-2, 1);
  return ends;
}

export class Timeline {
  readonly last: number;
  /** The largest distance at any step, which sets the colours. */
  readonly farthest: number;
  /** By the end of every search. */
  readonly pushes: number;
  readonly #solution: Solution;
  readonly #searches: { record: Recording; ends?: number[]; turns: number }[];
  #layers?: Uint32Array;
  #replayed?: { values: Int32Array; record: Recording; pushed: number };

  constructor(solution: Solution, records: Recording[], by: Values["by"]) {
    this.#solution = solution;
    this.#searches = records.map((record) => {
      const ends = by === "layer" ? layerEnds(record) : undefined;
      return { record, ends, turns: ends?.length ?? record.steps + 1 };
    });
    const turns = this.#searches.reduce((sum, search) => sum + search.turns, 0);
    this.last = records.length > 0 ? turns - 1 : solution.farthest;
    this.pushes = records.reduce((sum, record) => sum + record.pushes, 0);
    const reached = records.map((record) => record.distancePushed(record.pushes - 1));
    this.farthest = records.length > 0 ? Math.max(...reached) : solution.farthest;
  }

  at(step: number): Moment {
    let [turn, allTaken, allPushed] = [step, 0, 0];
    for (const [search, { record, ends, turns }] of this.#searches.entries()) {
      if (turn >= turns) {
        [turn, allTaken, allPushed] = [turn - turns, allTaken + record.steps, allPushed + record.pushes];
        continue;
      }
      const taken = ends?.[turn] ?? turn;
      const pushed = record.pushesBy(taken);
      return {
        step,
        turn,
        values: this.#replay(record, taken),
        upTo: Number.POSITIVE_INFINITY,
        over: turn === turns - 1,
        added: () => pushed - record.pushesBy(ends?.[turn - 1] ?? Math.max(0, turn - 1)),
        queue: { search, record, taken, pushed, allTaken: allTaken + taken, allPushed: allPushed + pushed },
      };
    }
    const { field } = this.#solution;
    const added = () => {
      this.#layers ??= field.layers();
      return this.#layers[step] ?? 0;
    };
    return { step, turn, values: field.distances, upTo: step, over: step === this.last, added };
  }

  /** Reuses one array, so that a step costs what the search pushed and not what the board holds. */
  #replay(record: Recording, taken: number): Int32Array {
    const before = this.#replayed;
    const values = before?.values ?? record.distancesAt(0);
    for (let push = 0; before && push < before.pushed; push++) values[before.record.indexPushed(push)] = -1;
    record.replay(values, taken);
    this.#replayed = { values, record, pushed: record.pushesBy(taken) };
    return values;
  }
}
