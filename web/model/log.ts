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
}

/** Where in the log each step begins. A push belongs to the step before it; any other event is a new one. */
export function stepStarts({ kinds }: Log, steps: number): Int32Array {
  const starts = new Int32Array(steps);
  for (let event = 0, step = 0; step < steps; event++)
    if (kinds[event] !== EVENT.push) starts[step++] = event;
  return starts;
}

/** How things stand after some of a log's events. Moving on costs only the events passed. */
export class Playhead {
  /** Row-major, -1 where nothing was written. The array is reused from one place to the next. */
  readonly values: Int32Array;
  /** The squares written so far, each once. */
  readonly written: number[] = [];
  /** The pushes so far, as places in the log. Those from `taken` on are the queue. */
  readonly pushes: number[] = [];
  /** For each push, whether its square had been written before. */
  readonly repeats: boolean[] = [];
  taken = 0;
  #log?: Log;
  #played = 0;

  constructor(squares: number) {
    this.values = new Int32Array(squares).fill(-1);
  }

  seek(log: Log, events: number): this {
    if (log !== this.#log || events < this.#played) this.#rewind(log);
    const { values, written, pushes, repeats } = this;
    for (let event = this.#played; event < events; event++) {
      if (log.kinds[event] === EVENT.pop) {
        this.taken++;
        continue;
      }
      const square = log.squares[event] as number;
      const isNew = values[square] === -1;
      if (isNew) written.push(square);
      values[square] = log.values[event] as number;
      if (log.kinds[event] !== EVENT.push) continue;
      pushes.push(event);
      repeats.push(!isNew);
    }
    this.#played = events;
    return this;
  }

  #rewind(log: Log): void {
    for (const square of this.written) this.values[square] = -1;
    this.written.length = this.pushes.length = this.repeats.length = 0;
    this.taken = this.#played = 0;
    this.#log = log;
  }
}
