// A log, read as the steps of a queue search. Nothing here searches.
import { type Board, landing, type Obstacle, obstacleTo, searchMoves } from "./board.js";
import { END, EVENT, type Log, Playhead, stepStarts } from "./log.js";
import { indexOf, type Square, squareAt } from "./square.js";
import { checkRange } from "./values.js";

export type Outcome = "pushed" | "seen" | Obstacle;

export interface Step {
  square: Square;
  distance: number;
  tries: { to: Square; outcome: Outcome }[];
}

/** A queue search, step by step. At step 0 the start stands alone in the queue. */
export interface Trace {
  /** Squares taken off the queue. */
  readonly steps: number;
  /** Squares put on it, the first included. */
  readonly pushes: number;
  /** Whether it stopped at the limit on pushes. */
  readonly truncated: boolean;
  /** The queue, front first, after `step` squares were expanded. */
  queueAt(step: number): Square[];
  /** What is known by then, row-major, -1 elsewhere. */
  distancesAt(step: number): Int32Array;
  /** What step 1…steps did. */
  stepAt(step: number): Step;
}

export class Recording implements Trace {
  readonly steps: number;
  readonly pushes: number;
  readonly truncated: boolean;
  /** Whether it ended because every awaited square had a distance. */
  readonly stopped: boolean;
  /** The largest value written. */
  readonly farthest: number;
  #starts?: Int32Array;

  constructor(
    readonly board: Board,
    readonly log: Log,
  ) {
    let [pushes, farthest] = [0, 0];
    for (let event = 0; event < log.kinds.length; event++) {
      if (log.kinds[event] === EVENT.push) pushes++;
      farthest = Math.max(farthest, log.values[event] as number);
    }
    this.steps = log.kinds.length - pushes;
    this.pushes = pushes;
    this.farthest = farthest;
    this.truncated = log.end === END.truncated;
    this.stopped = log.end === END.stopped;
  }

  /** How many events there were by the end of a step. */
  eventsBy(step: number): number {
    this.#starts ??= stepStarts(this.log, this.steps);
    return this.#starts[checkRange("step", step, 0, this.steps)] ?? this.log.kinds.length;
  }

  pushesBy(step: number): number {
    return this.eventsBy(step) - step;
  }

  queueAt(step: number): Square[] {
    const { kinds, squares } = this.log;
    const queue: Square[] = [];
    // The queue holds the latest pushes, so it is found from its back.
    for (let event = this.eventsBy(step) - 1, left = this.pushesBy(step) - step; left > 0; event--) {
      if (kinds[event] !== EVENT.push) continue;
      queue.push(squareAt(this.board, squares[event] as number));
      left--;
    }
    return queue.reverse();
  }

  distancesAt(step: number): Int32Array {
    const events = this.eventsBy(step);
    return new Playhead(this.board.rows * this.board.cols).seek(this.log, events).values;
  }

  /** The log holds what changed. A move that changed nothing is explained by what lay in its way. */
  stepAt(step: number): Step {
    checkRange("step", step, 1, this.steps);
    const { squares, values } = this.log;
    const [pop, end] = [this.eventsBy(step - 1), this.eventsBy(step)];
    const square = squareAt(this.board, squares[pop] as number);
    const cutShort = step === this.steps && (this.stopped || this.truncated);
    const tries: Step["tries"] = [];
    let event = pop + 1;
    for (const move of searchMoves(this.board)) {
      if (cutShort && event === end) break;
      const to = landing(square, move);
      const obstacle = obstacleTo(this.board, square, move);
      const pushed = !obstacle && event < end && squares[event] === indexOf(this.board, to);
      if (pushed) event++;
      tries.push({ to, outcome: obstacle ?? (pushed ? "pushed" : "seen") });
    }
    return { square, distance: values[pop] as number, tries };
  }
}
