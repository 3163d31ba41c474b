// A log, read as the steps of a queue search. Nothing here searches.
import { type Board, fromOtherEnd, landing, type Obstacle, obstacleTo, searchMoves } from "./board.js";
import { END, EVENT, type Log, stepStarts } from "./log.js";
import { Playhead } from "./playhead.js";
import { indexOf, type Square, squareAt } from "./square.js";
import { checkRange } from "./values.js";

export type Outcome = "pushed" | "seen" | Obstacle;

export interface Step {
  square: Square;
  distance: number;
  tries: { to: Square; outcome: Outcome }[];
}

/** A queue search, step by step. At step 0 the starts stand in the queue. */
export interface Trace {
  /** Squares taken off the queue. */
  readonly steps: number;
  /** Squares put on it, the first included. */
  readonly pushes: number;
  /** Whether it stopped at the limit on pushes. */
  readonly truncated: boolean;
  /** The queue after `step` squares were expanded, oldest first. A stack takes the last. */
  queueAt(step: number): Square[];
  /** What is known by then, row-major, -1 elsewhere. */
  distancesAt(step: number): Int32Array;
  /** For each square reached by then, the row-major index of the square it was reached from; -1 elsewhere. */
  parentsAt(step: number): Int32Array;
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
    /** Where side 1 sets out from, in a search from both ends. */
    readonly otherEnd?: Square,
  ) {
    const { kinds, values } = log;
    let pushes = 0;
    let farthest = 0;
    for (let event = 0; event < kinds.length; event++) {
      if (kinds[event] === EVENT.push) pushes++;
      farthest = Math.max(farthest, values[event] as number);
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

  waitingAt(step: number): number {
    return this.pushesBy(step) - this.takenBy(step);
  }

  /** A flood spends one step on beginning each region, and takes no square in it. */
  takenBy(step: number): number {
    return step - (this.log.kinds[0] === EVENT.set ? (this.log.values[this.eventsBy(step) - 1] ?? 0) : 0);
  }

  /** What a step did, unless it took no square. */
  takingAt(step: number): Step | undefined {
    return step > 0 && this.log.kinds[this.openingOf(step)] === EVENT.pop ? this.stepAt(step) : undefined;
  }

  queueAt(step: number): Square[] {
    const { kinds, squares, newestFirst } = this.log;
    const squareOf = (event: number) => squareAt(this.board, squares[event] as number);
    if (newestFirst) {
      const { entries, tail } = this.#playedTo(step).lane(0);
      return Array.from(entries.subarray(0, tail), squareOf);
    }
    const queue: Square[] = [];
    // The queue holds the latest pushes, so it is found from its back.
    for (let event = this.eventsBy(step) - 1, left = this.waitingAt(step); left > 0; event--) {
      if (kinds[event] !== EVENT.push) continue;
      queue.push(squareOf(event));
      left--;
    }
    return queue.reverse();
  }

  distancesAt(step: number): Int32Array {
    return this.#playedTo(step).values as Int32Array;
  }

  parentsAt(step: number): Int32Array {
    const playhead = this.#playedTo(step);
    const parents = playhead.values as Int32Array;
    for (const square of playhead.written) parents[square] = playhead.parentOf(square);
    return parents;
  }

  #playedTo(step: number): Playhead {
    const events = this.eventsBy(step);
    return new Playhead(new Int32Array(this.board.rows * this.board.cols).fill(-1)).seek(this.log, events);
  }

  /** The event that a step, from 1, begins with. */
  openingOf(step: number): number {
    return this.eventsBy(step - 1);
  }

  /** The board as one side sees it. */
  boardOf(side: number): Board {
    return side === 1 && this.otherEnd ? fromOtherEnd(this.board, this.otherEnd) : this.board;
  }

  /** The log holds what changed. A move that changed nothing is explained by what lay in its way. */
  stepAt(step: number): Step {
    checkRange("step", step, 1, this.steps);
    const { squares, values, sides, met } = this.log;
    const [pop, end] = [this.eventsBy(step - 1), this.eventsBy(step)];
    const square = squareAt(this.board, squares[pop] as number);
    const cutShort = step === this.steps && (this.stopped || this.truncated);
    const tries: Step["tries"] = [];
    let event = pop + 1;
    for (const move of searchMoves(this.boardOf(sides[pop] as number))) {
      if (cutShort && met < 0 && event === end) break;
      const to = landing(square, move);
      const obstacle = obstacleTo(this.board, square, move);
      const pushed = !obstacle && event < end && squares[event] === indexOf(this.board, to);
      if (pushed) event++;
      tries.push({ to, outcome: obstacle ?? (pushed ? "pushed" : "seen") });
      if (cutShort && !obstacle && indexOf(this.board, to) === met) break;
    }
    return { square, distance: values[pop] as number, tries };
  }
}
