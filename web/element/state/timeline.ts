// A solved board's steps, across the logs of one search or several.
import type { Solution } from "../../engine/jobs.js";
import type { Values } from "../../model/attributes.js";
import type { Distances } from "../../model/field.js";
import { type Lane, Playhead } from "../../model/log.js";
import type { Recording, Step } from "../../model/trace.js";
import type { Progress, Way } from "../../searches/way.js";
import { type Pace, type Place, paceOf } from "./paces.js";

export interface Entry {
  /** The row-major index of its square. */
  index: number;
  distance: number;
  /** Whether its square was pushed before. */
  repeat: boolean;
}

/** One side's queue. Its entries from `head` up to `tail` are waiting. */
export interface Waiting {
  head: number;
  tail: number;
  entry(place: number): Entry;
}

/** The queue of the search that is running. It holds until the timeline is asked for another step. */
export interface QueueState {
  side: number;
  record: Recording;
  /** How many of the log's own steps were played. */
  played: number;
  /** What the last of those has done so far, unless a step is a layer. */
  detail?: Step;
  /** One, or from both ends two. */
  lanes: Waiting[];
  waiting: number;
  /** The pushes of squares that had been pushed before. */
  repeats: number;
  /** With those of the searches before it. */
  allTaken: number;
  allPushed: number;
  /** The row-major indices of the squares that have a value. */
  written: readonly number[];
  parents(): Int32Array;
}

/** How things stand at one step. */
export type Moment = Progress["moment"] & {
  step: number;
  values: Distances;
  /** Larger values are not known yet. */
  upTo: number;
  /** Absent where the field alone tells the story. */
  queue?: QueueState;
};

/** Each square's smallest last value, over these logs. */
function smallestOf(records: Recording[]): Int32Array {
  return records.reduce((best: Int32Array | undefined, record) => {
    const values = record.distancesAt(record.steps);
    // As unsigned, -1 is the largest.
    return best?.map((value, at) => Math.min(value >>> 0, (values[at] as number) >>> 0)) ?? values;
  }, undefined) as Int32Array;
}

export class Timeline {
  readonly last: number;
  /** The largest distance at any step, which sets the colours. */
  readonly farthest: number;
  /** By the end of every search. */
  readonly pushes: number;
  readonly #solution: Solution;
  readonly #searches: (Pace & { record: Recording })[];
  readonly #merges: boolean;
  readonly #byMove: boolean;
  #smallest?: { values: Int32Array; farthest: number };
  #layers?: Uint32Array;
  #playhead?: Playhead;

  constructor(
    solution: Solution,
    readonly records: Recording[],
    by: Values["by"],
    way?: Way,
  ) {
    this.#solution = solution;
    this.#merges = Boolean(way?.merges);
    this.#byMove = by === "move";
    this.#searches = records.map((record) => ({ record, ...paceOf(record, by, way) }));
    const turns = this.#searches.reduce((sum, search) => sum + search.turns, Number(this.#merges));
    this.last = records.length > 0 ? turns - 1 : solution.farthest;
    this.pushes = records.reduce((sum, record) => sum + record.pushes, 0);
    this.farthest = records.length > 0 ? Math.max(...records.map((one) => one.farthest)) : solution.farthest;
  }

  /** The largest distance that sets the colours at a step. */
  farthestAt({ merged }: Moment): number {
    return (merged ? this.#smallest?.farthest : undefined) ?? this.farthest;
  }

  at(step: number): Moment {
    if (this.#merges && step === this.last) return this.#merged(step);
    let [turn, allTaken, allPushed] = [step, 0, 0];
    for (const { record, placeOf, turns } of this.#searches) {
      if (turn >= turns) {
        [turn, allTaken, allPushed] = [turn - turns, allTaken + record.steps, allPushed + record.pushes];
        continue;
      }
      const queue = this.#play(record, placeOf(turn));
      const pushed = queue.allPushed;
      return {
        step,
        turn: this.#byMove ? queue.played : turn,
        values: (this.#playhead as Playhead).values,
        upTo: Number.POSITIVE_INFINITY,
        over: turn === turns - 1,
        added: () => pushed - record.pushesBy(placeOf(Math.max(0, turn - 1)).played),
        queue: { ...queue, allTaken: allTaken + queue.allTaken, allPushed: allPushed + pushed },
      };
    }
    const { field } = this.#solution;
    const added = () => {
      this.#layers ??= field.layers();
      return this.#layers[step] ?? 0;
    };
    return { step, turn, values: field.distances, upTo: step, over: step === this.last, added };
  }

  #play(record: Recording, { played, events, detail }: Place): QueueState {
    const { log, board } = record;
    this.#playhead ??= new Playhead(board.rows * board.cols);
    const playhead = this.#playhead.seek(log, events);
    const side = log.sides[events - 1] ?? 0;
    const waitingIn = ({ entries, repeats, head }: Lane): Waiting => ({
      head,
      tail: entries.length,
      entry: (place) => ({
        index: log.squares[entries[place] as number] as number,
        distance: log.values[entries[place] as number] as number,
        repeat: repeats[place] as boolean,
      }),
    });
    return {
      side,
      record,
      played,
      detail,
      lanes: (record.otherEnd ? [0, 1] : [side]).map((one) => waitingIn(playhead.lane(one))),
      waiting: playhead.pushed - playhead.taken,
      repeats: playhead.pushed - playhead.written.length,
      allTaken: playhead.taken,
      allPushed: playhead.pushed,
      written: playhead.written,
      parents: () => playhead.parents,
    };
  }

  #merged(step: number): Moment {
    if (!this.#smallest) {
      const values = smallestOf(this.#searches.map(({ record }) => record));
      this.#smallest = { values, farthest: values.reduce((most, value) => Math.max(most, value)) };
    }
    return { ...this.at(step - 1), step, values: this.#smallest.values, merged: true };
  }
}
