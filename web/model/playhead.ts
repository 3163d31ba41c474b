// How things stand after some of a log's events.
import type { Distances } from "./field.js";
import { EVENT, type Log } from "./log.js";

/** One side's queue. */
export interface Lane {
  /** Its entries, as places in the log. Those from `head` up to `tail` are waiting; a stack keeps no spent ones. */
  readonly entries: Int32Array;
  head: number;
  tail: number;
}

/** Moving on costs only the events passed. Going back begins again, and its arrays are reused. */
export class Playhead {
  pushed = 0;
  taken = 0;
  /** By event: whether it pushed a square that had been queued before. */
  repeats = new Uint8Array();
  #lanes: Lane[] = [];
  #written = new Int32Array();
  #writtenCount = 0;
  #log?: Log;
  #played = 0;
  /** Few ask for parents, so they are caught up only then. Each is one more than its index, so that 0 is none. */
  #tree?: { parents: Int32Array; played: number };

  /** `values` is row-major, and -1 wherever nothing has been written: at first, everywhere. */
  constructor(readonly values: Distances) {}

  /** The squares written so far, each once. */
  get written(): Int32Array {
    return this.#written.subarray(0, this.#writtenCount);
  }

  /** The square from which this one was last reached, or -1. */
  parentOf(square: number): number {
    this.#tree ??= { parents: new Int32Array(this.values.length), played: 0 };
    const [tree, log] = [this.#tree, this.#log as Log];
    for (; tree.played < this.#played; tree.played++)
      if (log.kinds[tree.played] === EVENT.push)
        tree.parents[log.squares[tree.played] as number] = (log.parents[tree.played] as number) + 1;
    return (tree.parents[square] as number) - 1;
  }

  /** A log has one side, or from both ends the first two. */
  lane(side: number): Lane {
    return this.#lanes[side & 1] as Lane;
  }

  seek(log: Log, events: number): this {
    if (log !== this.#log || events < this.#played) this.#rewind(log);
    const { kinds, sides, squares, parents, newestFirst } = log;
    const { values, repeats } = this;
    for (let event = this.#played; event < events; event++) {
      const lane = this.lane(sides[event] as number);
      if (kinds[event] === EVENT.pop) {
        this.taken++;
        if (newestFirst) lane.tail--;
        else lane.head++;
        continue;
      }
      const square = squares[event] as number;
      const isNew = values[square] === -1;
      if (isNew) this.#written[this.#writtenCount++] = square;
      values[square] = log.values[event] as number;
      if (kinds[event] !== EVENT.push) continue;
      lane.entries[lane.tail++] = event;
      repeats[event] = isNew || parents[event] === -1 ? 0 : 1;
      this.pushed++;
    }
    this.#played = events;
    return this;
  }

  #rewind(log: Log): void {
    for (const square of this.written) {
      this.values[square] = -1;
      if (this.#tree) this.#tree.parents[square] = 0;
    }
    if (this.#tree) this.#tree.played = 0;
    const { length } = log.kinds;
    if (!this.#log || length > this.repeats.length) {
      this.repeats = new Uint8Array(length);
      this.#written = new Int32Array(length);
      this.#lanes = [0, 1].map(() => ({ entries: new Int32Array(length), head: 0, tail: 0 }));
    }
    for (const lane of this.#lanes) lane.head = lane.tail = 0;
    this.#writtenCount = this.pushed = this.taken = this.#played = 0;
    this.#log = log;
  }
}
