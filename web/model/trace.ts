// Reads what the C++ queue search wrote down. Nothing here searches.
import { type Board, landing, type Obstacle, obstacleTo, searchMoves } from "./board.js";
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

/** As in wasm/trace.hpp. */
export interface TraceLog {
  /** Two numbers a push: the square's index, and the distance written. */
  pushes: Int32Array;
  /** Two numbers a step: the pushes before it, and the distance of its square. */
  steps: Int32Array;
  end: number;
}

const STOPPED = 1;
const TRUNCATED = 2;

export class Recording implements Trace {
  readonly steps: number;
  readonly pushes: number;
  readonly truncated: boolean;
  /** Whether it ended because every awaited square had a distance. */
  readonly stopped: boolean;
  readonly board: Board;
  readonly #log: TraceLog;

  constructor(board: Board, log: TraceLog) {
    this.board = board;
    this.#log = log;
    this.steps = log.steps.length / 2;
    this.pushes = log.pushes.length / 2;
    this.truncated = log.end === TRUNCATED;
    this.stopped = log.end === STOPPED;
  }

  pushesBy(step: number): number {
    return this.#log.steps[2 * checkRange("step", step, 0, this.steps)] ?? this.pushes;
  }

  /** The row-major index of the square of a push, counted from 0. */
  indexPushed(push: number): number {
    return this.#log.pushes[2 * push] as number;
  }

  distancePushed(push: number): number {
    return this.#log.pushes[2 * push + 1] as number;
  }

  queueAt(step: number): Square[] {
    const length = this.pushesBy(step) - step;
    return Array.from({ length }, (_, place) => squareAt(this.board, this.indexPushed(step + place)));
  }

  distancesAt(step: number): Int32Array {
    const distances = new Int32Array(this.board.rows * this.board.cols).fill(-1);
    this.replay(distances, step);
    return distances;
  }

  replay(distances: Int32Array, step: number): void {
    const pushes = this.pushesBy(step);
    for (let push = 0; push < pushes; push++) distances[this.indexPushed(push)] = this.distancePushed(push);
  }

  stepAt(step: number): Step {
    checkRange("step", step, 1, this.steps);
    const square = squareAt(this.board, this.indexPushed(step - 1));
    const end = this.pushesBy(step);
    const cutShort = step === this.steps && (this.stopped || this.truncated);
    const tries: Step["tries"] = [];
    let push = this.pushesBy(step - 1);
    for (const move of searchMoves(this.board)) {
      if (cutShort && push === end) break;
      const to = landing(square, move);
      const obstacle = obstacleTo(this.board, square, move);
      const pushed = !obstacle && push < end && this.indexPushed(push) === indexOf(this.board, to);
      if (pushed) push++;
      tries.push({ to, outcome: obstacle ?? (pushed ? "pushed" : "seen") });
    }
    return { square, distance: this.#log.steps[2 * step - 1] as number, tries };
  }
}
