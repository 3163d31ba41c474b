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

/** Moving, on or back, costs only the events passed. */
export class Playhead {
  pushed = 0;
  taken = 0;
  #lanes: Lane[] = [];
  #written = new Int32Array();
  #writtenCount = 0;
  /** By event, what it replaced: a square's value, or the entry that left a stack. */
  #replaced = new Int32Array();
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

  /** Whether this push was of a square that had been queued before. */
  isRepeat(event: number): boolean {
    return this.#replaced[event] !== -1 && this.#log?.parents[event] !== -1;
  }

  /** The square from which this one was last reached, or -1. */
  parentOf(square: number): number {
    this.#tree ??= { parents: new Int32Array(this.values.length), played: 0 };
    const [tree, { kinds, squares, parents }] = [this.#tree, this.#log as Log];
    for (; tree.played < this.#played; tree.played++)
      if (kinds[tree.played] === EVENT.push)
        tree.parents[squares[tree.played] as number] = (parents[tree.played] as number) + 1;
    return (tree.parents[square] as number) - 1;
  }

  /** A log has one side, or from both ends the first two. */
  lane(side: number): Lane {
    return this.#lanes[side & 1] as Lane;
  }

  seek(log: Log, events: number): this {
    if (log !== this.#log || events < (this.#tree?.played ?? 0)) this.#forgetParents();
    if (log !== this.#log) this.#begin(log);
    while (this.#played < events) this.#play(log, this.#played++);
    while (this.#played > events) this.#undo(log, --this.#played);
    return this;
  }

  #play({ kinds, sides, squares, values, newestFirst }: Log, event: number): void {
    const lane = this.lane(sides[event] as number);
    if (kinds[event] === EVENT.pop) {
      this.taken++;
      if (newestFirst) this.#replaced[event] = lane.entries[--lane.tail] as number;
      else lane.head++;
      return;
    }
    const square = squares[event] as number;
    this.#replaced[event] = this.values[square] as number;
    if (this.values[square] === -1) this.#written[this.#writtenCount++] = square;
    this.values[square] = values[event] as number;
    if (kinds[event] !== EVENT.push) return;
    lane.entries[lane.tail++] = event;
    this.pushed++;
  }

  #undo({ kinds, sides, squares, newestFirst }: Log, event: number): void {
    const lane = this.lane(sides[event] as number);
    const replaced = this.#replaced[event] as number;
    if (kinds[event] === EVENT.pop) {
      this.taken--;
      if (newestFirst) lane.entries[lane.tail++] = replaced;
      else lane.head--;
      return;
    }
    this.values[squares[event] as number] = replaced;
    if (replaced === -1) this.#writtenCount--;
    if (kinds[event] !== EVENT.push) return;
    lane.tail--;
    this.pushed--;
  }

  #forgetParents(): void {
    if (!this.#tree) return;
    for (const square of this.written) this.#tree.parents[square] = 0;
    this.#tree.played = 0;
  }

  #begin(log: Log): void {
    for (const square of this.written) this.values[square] = -1;
    const { length } = log.kinds;
    if (length >= this.#replaced.length) {
      this.#replaced = new Int32Array(length);
      this.#written = new Int32Array(length);
      this.#lanes = [0, 1].map(() => ({ entries: new Int32Array(length), head: 0, tail: 0 }));
    }
    for (const lane of this.#lanes) lane.head = lane.tail = 0;
    this.#writtenCount = this.pushed = this.taken = this.#played = 0;
    this.#log = log;
  }
}
