// A solved board at one step: what the canvas and the panels are both made from.
import { isWall } from "../../model/board.js";
import type { Field } from "../../model/field.js";
import { findPath } from "../../model/field.js";
import type { Settings } from "../../model/settings.js";
import { checkSquares, chessName, clamp, indexOf, type Square } from "../../model/square.js";
import type { Step } from "../../model/trace.js";
import type { Ground } from "../../view/scene.js";
import { checkValues } from "../properties.js";
import type { Solved } from "./searches.js";
import type { Moment } from "./timeline.js";

/** What a host draws in place of the distances, and over them. */
export interface Overlay {
  values: ArrayLike<number> | null;
  marks: readonly Square[] | null;
}

/** A longer path would take too long to find under a moving pointer. */
const LONGEST_PATH = 200_000;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

export class Frame {
  readonly settings: Settings;
  readonly field: Field;
  /** The steps that the reader can reach. */
  readonly first: number;
  readonly last: number;
  readonly moment: Moment;
  readonly ground: Ground;
  /** What this step did, when stepping by square. */
  readonly detail?: Step;
  /** How many distances marking on pop has got wrong. */
  readonly wrong: number = 0;
  readonly #paths = new Map<number, Square[] | null>();

  constructor(
    readonly solved: Solved,
    readonly overlay: Overlay,
  ) {
    const { settings, solution, timeline } = solved;
    const { board, range = [0, timeline.last] } = settings;
    this.settings = settings;
    this.field = solution.field;
    this.first = Math.min(range[0], timeline.last);
    this.last = Math.min(range[1], timeline.last);
    const moment = timeline.at(
      clamp(settings.step ?? (settings.predict ? 0 : this.last), this.first, this.last),
    );
    this.moment = moment;
    const { queue } = moment;
    if (queue && settings.by === "square" && queue.taken > 0) this.detail = queue.record.stepAt(queue.taken);

    const marks = checkSquares("marks", overlay.marks ?? [], board).map((square) => indexOf(board, square));
    if (queue && settings.markOn === "pop" && settings.search === "shared") {
      const wrong = queue.written.filter((index) => moment.values[index] !== this.field.distances[index]);
      this.wrong = wrong.length;
      for (const index of wrong) marks.push(index);
    }
    const marked = marks.length > 0 ? new Uint8Array(board.rows * board.cols) : undefined;
    for (const index of marks) marked?.fill(1, index, index + 1);

    if (overlay.values) checkValues(overlay.values, board);
    const stride = board.piece.moves.reduce((all, move) => gcd(gcd(all, move[0]), move[1]), 0);
    this.ground = {
      rows: board.rows,
      cols: board.cols,
      values: overlay.values ?? moment.values,
      upTo: overlay.values ? Number.POSITIVE_INFINITY : moment.upTo,
      finished:
        Boolean(overlay.values) || (moment.over && !queue?.record.stopped && !queue?.record.truncated),
      farthest: timeline.farthest,
      palette: settings.palette,
      walls: board.walls,
      marked,
      highlight: settings.highlight,
      period: stride > 4 ? 2 : 2 * (stride || 1),
    };
  }

  /** Whether the reader is following the search, and not just looking at its result. */
  get stepping(): boolean {
    const { step, range, predict } = this.settings;
    return step !== undefined || range !== undefined || predict;
  }

  name(square: Square): string {
    const { labels, board } = this.settings;
    const onBoard = square[0] >= 1 && square[0] <= board.rows && square[1] >= 1;
    return labels === "chess" && onBoard ? chessName(board, square) : square.join();
  }

  /** The distance known by this step, -1 if it is known that there is none. */
  distanceOf(square: Square): number | undefined {
    const { values, upTo } = this.moment;
    const value = values[indexOf(this.ground, square)] as number;
    if (value >= 0) return value <= upTo ? value : undefined;
    return this.ground.finished || isWall(this.settings.board, square) ? -1 : undefined;
  }

  /** With a search from each target, a target has its distance once its own search meets the goal. */
  targetDistance(place: number): number | undefined {
    const { targets, board, search } = this.settings;
    const target = targets[place] as Square;
    if (search === "shared") return this.distanceOf(target);
    const running = this.moment.queue?.side ?? 0;
    if (place === running) return this.distanceOf(board.origin);
    return place < running ? this.field.at(...target) : undefined;
  }

  /** A shortest path between the origin of the search on show and a square it has reached. */
  pathTo(square: Square): Square[] | null {
    const distance = this.distanceOf(square) ?? -1;
    const index = indexOf(this.ground, square);
    if (distance < 0 || distance > LONGEST_PATH) return null;
    if (!this.#paths.has(index)) {
      if (this.#paths.size > 32) this.#paths.clear();
      const own = this.settings.search === "each" && this.moment.queue?.record.board;
      this.#paths.set(index, own ? findPath(own, this.moment.values, square) : this.field.path(...square));
    }
    return this.#paths.get(index) ?? null;
  }
}
