// A solved board's steps, by layer or by square, across the logs of one search or several.
import type { Solution } from "../../engine/jobs.js";
import type { Values } from "../../model/attributes.js";
import type { Distances } from "../../model/field.js";
import { type Lane, Playhead } from "../../model/log.js";
import type { Recording } from "../../model/trace.js";
import type { Progress, Way } from "../../searches/way.js";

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
  /** One, or from both ends two. */
  lanes: Waiting[];
  waiting: number;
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

/** The same, for a way whose turns are not layers. */
function turnEnds(record: Recording, opensTurn: NonNullable<Way["opensTurn"]>): number[] {
  const ends = [0];
  for (let step = 1; step <= record.steps; step++)
    if (step === record.steps || opensTurn(record, step + 1)) ends.push(step);
  return ends;
}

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
  readonly #searches: { record: Recording; ends?: number[]; turns: number }[];
  readonly #merges: boolean;
  #smallest?: { values: Int32Array; farthest: number };
  #layers?: Uint32Array;
  #playhead?: Playhead;

  constructor(solution: Solution, records: Recording[], by: Values["by"], way?: Way) {
    this.#solution = solution;
    this.#merges = Boolean(way?.merges);
    this.#searches = records.map((record) => {
      const ends =
        by === "square" ? undefined : way?.opensTurn ? turnEnds(record, way.opensTurn) : layerEnds(record);
      return { record, ends, turns: ends?.length ?? record.steps + 1 };
    });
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
    for (const { record, ends, turns } of this.#searches) {
      if (turn >= turns) {
        [turn, allTaken, allPushed] = [turn - turns, allTaken + record.steps, allPushed + record.pushes];
        continue;
      }
      const queue = this.#play(record, ends?.[turn] ?? turn);
      const pushed = queue.allPushed;
      return {
        step,
        turn,
        values: (this.#playhead as Playhead).values,
        upTo: Number.POSITIVE_INFINITY,
        over: turn === turns - 1,
        added: () => pushed - record.pushesBy(ends?.[turn - 1] ?? Math.max(0, turn - 1)),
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

  #play(record: Recording, played: number): QueueState {
    const { log, board } = record;
    const events = record.eventsBy(played);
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
      lanes: (record.otherEnd ? [0, 1] : [side]).map((one) => waitingIn(playhead.lane(one))),
      waiting: playhead.pushed - playhead.taken,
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
