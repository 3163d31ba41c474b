// A solved board's steps, by layer or by square, across the logs of one search or several.
import type { Solution } from "../../engine/jobs.js";
import type { Values } from "../../model/attributes.js";
import type { Distances } from "../../model/field.js";
import { Playhead } from "../../model/log.js";
import type { Recording } from "../../model/trace.js";

export interface Entry {
  /** The row-major index of its square. */
  index: number;
  distance: number;
  /** Whether its square was pushed before. */
  repeat: boolean;
}

/** The queue of the search that is running. It holds until the timeline is asked for another step. */
export interface QueueState {
  side: number;
  record: Recording;
  taken: number;
  pushed: number;
  /** With those of the searches before it. */
  allTaken: number;
  allPushed: number;
  /** The row-major indices of the squares that have a value. */
  written: readonly number[];
  /** A push, counted from 0. Those from `taken` on are waiting. */
  entry(push: number): Entry;
}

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
  queue?: QueueState;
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
  #playhead?: Playhead;

  constructor(solution: Solution, records: Recording[], by: Values["by"]) {
    this.#solution = solution;
    this.#searches = records.map((record) => {
      const ends = by === "layer" ? layerEnds(record) : undefined;
      return { record, ends, turns: ends?.length ?? record.steps + 1 };
    });
    const turns = this.#searches.reduce((sum, search) => sum + search.turns, 0);
    this.last = records.length > 0 ? turns - 1 : solution.farthest;
    this.pushes = records.reduce((sum, record) => sum + record.pushes, 0);
    this.farthest = records.length > 0 ? Math.max(...records.map((one) => one.farthest)) : solution.farthest;
  }

  at(step: number): Moment {
    let [turn, allTaken, allPushed] = [step, 0, 0];
    for (const { record, ends, turns } of this.#searches) {
      if (turn >= turns) {
        [turn, allTaken, allPushed] = [turn - turns, allTaken + record.steps, allPushed + record.pushes];
        continue;
      }
      const { log, board } = record;
      const events = record.eventsBy(ends?.[turn] ?? turn);
      this.#playhead ??= new Playhead(board.rows * board.cols);
      const { values, written, pushes, repeats, taken } = this.#playhead.seek(log, events);
      const pushed = pushes.length;
      const entry = (push: number): Entry => ({
        index: log.squares[pushes[push] as number] as number,
        distance: log.values[pushes[push] as number] as number,
        repeat: repeats[push] as boolean,
      });
      return {
        step,
        turn,
        values,
        upTo: Number.POSITIVE_INFINITY,
        over: turn === turns - 1,
        added: () => pushed - record.pushesBy(ends?.[turn - 1] ?? Math.max(0, turn - 1)),
        queue: {
          side: log.sides[events - 1] ?? 0,
          record,
          taken,
          pushed,
          allTaken: allTaken + taken,
          allPushed: allPushed + pushed,
          written,
          entry,
        },
      };
    }
    const { field } = this.#solution;
    const added = () => {
      this.#layers ??= field.layers();
      return this.#layers[step] ?? 0;
    };
    return { step, turn, values: field.distances, upTo: step, over: step === this.last, added };
  }
}
