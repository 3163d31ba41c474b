// What a search did, event by event. Whoever searched writes it, and nothing is worked out afterwards.

/** A square is given a value; or is given one and joins the queue; or leaves the queue. */
export const EVENT = { set: 0, push: 1, pop: 2 } as const;

export const END = { queueEmpty: 0, stopped: 1, truncated: 2 } as const;

/** One entry an event in each column, as in wasm/trace.hpp. Squares are row-major indices. */
export interface Log {
  kinds: Uint8Array;
  /** Which of a board's searches the event belongs to. */
  sides: Uint8Array;
  squares: Int32Array;
  /** What was written, or what the square held as it left the queue. */
  values: Int32Array;
  /** The square from which a push was made, or -1. */
  parents: Int32Array;
  end: number;
  /** In a search from both ends: the other side's square, on which the last move would have landed; or -1. */
  met: number;
  /** Whether a pop takes the newest entry, as from a stack. */
  newestFirst?: boolean;
}

/** Where in the log each step begins. A push belongs to the step before it; any other event is a new one. */
export function stepStarts({ kinds }: Log, steps: number): Int32Array {
  const starts = new Int32Array(steps);
  for (let event = 0, step = 0; step < steps; event++)
    if (kinds[event] !== EVENT.push) starts[step++] = event;
  return starts;
}

/** One side's queue. */
export interface Lane {
  /** Its entries, as places in the log. Those from `head` on are waiting; a stack keeps no spent ones. */
  readonly entries: number[];
  /** For each entry, whether its square had been queued before. */
  readonly repeats: boolean[];
  head: number;
}

/** How things stand after some of a log's events. Moving on costs only the events passed. */
export class Playhead {
  /** Row-major, -1 where nothing was written. The array is reused from one place to the next. */
  readonly values: Int32Array;
  /** The squares written so far, each once. */
  readonly written: number[] = [];
  /** By side. */
  lanes = new Map<number, Lane>();
  pushed = 0;
  taken = 0;
  #log?: Log;
  #played = 0;
  /** Few ask for parents, so they are caught up only then. */
  #tree?: { parents: Int32Array; played: number };

  constructor(squares: number) {
    this.values = new Int32Array(squares).fill(-1);
  }

  /** Row-major: the square from which each was last reached, or -1. */
  get parents(): Int32Array {
    this.#tree ??= { parents: new Int32Array(this.values.length).fill(-1), played: 0 };
    const [tree, log] = [this.#tree, this.#log as Log];
    for (; tree.played < this.#played; tree.played++)
      if (log.kinds[tree.played] === EVENT.push)
        tree.parents[log.squares[tree.played] as number] = log.parents[tree.played] as number;
    return tree.parents;
  }

  lane(side: number): Lane {
    if (!this.lanes.has(side)) this.lanes.set(side, { entries: [], repeats: [], head: 0 });
    return this.lanes.get(side) as Lane;
  }

  seek(log: Log, events: number): this {
    if (log !== this.#log || events < this.#played) this.#rewind(log);
    const { values, written } = this;
    for (let event = this.#played; event < events; event++) {
      const kind = log.kinds[event];
      if (kind === EVENT.pop) {
        this.#take(this.lane(log.sides[event] as number), log);
        continue;
      }
      const square = log.squares[event] as number;
      const isNew = values[square] === -1;
      if (isNew) written.push(square);
      values[square] = log.values[event] as number;
      if (kind !== EVENT.push) continue;
      const lane = this.lane(log.sides[event] as number);
      lane.entries.push(event);
      lane.repeats.push(!isNew && log.parents[event] !== -1);
      this.pushed++;
    }
    this.#played = events;
    return this;
  }

  #take(lane: Lane, { newestFirst }: Log): void {
    this.taken++;
    if (newestFirst) lane.repeats.length = --lane.entries.length;
    else lane.head++;
  }

  #rewind(log: Log): void {
    for (const square of this.written) {
      this.values[square] = -1;
      if (this.#tree) this.#tree.parents[square] = -1;
    }
    if (this.#tree) this.#tree.played = 0;
    this.lanes = new Map();
    this.written.length = this.pushed = this.taken = this.#played = 0;
    this.#log = log;
  }
}
