// A solved board at one step: what the canvas and the panels are both made from.
import { isWall } from "../../model/board.js";
import { type Field, findPath } from "../../model/field.js";
import { EVENT } from "../../model/log.js";
import { type Settings, squareName } from "../../model/settings.js";
import { clamp, contains, indexOf, type Square, squareAt } from "../../model/square.js";
import type { Recording, Step } from "../../model/trace.js";
import { wayOf } from "../../searches/index.js";
import type { Progress, Way } from "../../searches/way.js";
import type { Ground } from "../../view/scene.js";
import type { Checked } from "./annotations.js";
import type { Write } from "./change.js";
import type { Solved } from "./searches.js";
import type { Moment, Timeline } from "./timeline.js";

/** A longer path would take too long to find under a moving pointer. */
const LONGEST_PATH = 200_000;
const PATHS_KEPT = 32;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

export class OnShow implements Progress {
  readonly field: Field;
  readonly way: Way;
  /** That of the host's log, or else of the board's own search. */
  readonly timeline: Timeline;
  /** The steps that the reader can reach. */
  readonly first: number;
  readonly last: number;
  readonly moment: Moment;
  readonly ground: Ground;
  /** What this step did, when stepping by square. */
  readonly detail?: Step;
  /** How many distances a log, marking on pop or a stack has got wrong, where that can be told. */
  readonly wrong?: number;
  readonly #paths = new Map<number, Square[] | null>();

  constructor(
    readonly settings: Settings,
    readonly solved: Solved,
    readonly annotations: Checked,
  ) {
    const { solution } = solved;
    const timeline = annotations.timeline ?? solved.timeline;
    this.timeline = timeline;
    const { board, range = [0, timeline.last] } = settings;
    this.field = solution.field;
    this.way = wayOf(settings);
    this.first = Math.min(range[0], timeline.last);
    this.last = Math.min(range[1], timeline.last);
    const moment = timeline.at(
      clamp(settings.step ?? (settings.predict ? 0 : this.last), this.first, this.last),
    );
    this.moment = moment;
    const { queue } = moment;
    const took = queue?.played && queue.record.log.kinds[queue.record.openingOf(queue.played)] === EVENT.pop;
    if (took && settings.by === "square" && !moment.merged) this.detail = queue.record.stepAt(queue.played);

    const wrong =
      annotations.timeline || this.mayGoWrong
        ? (moment.merged ? [...moment.values.keys()] : queue?.written)?.filter(
            (index) => moment.values[index] !== this.field.distances[index],
          )
        : undefined;
    this.wrong = wrong?.length;
    const outlined = (annotations.marks ?? []).map((square) => indexOf(board, square)).concat(wrong ?? []);
    const marked = outlined.length > 0 ? new Uint8Array(board.rows * board.cols) : undefined;
    if (marked) for (const index of outlined) marked[index] = 1;

    const { values } = annotations;
    const isCutShort = queue && (queue.record.stopped || queue.record.truncated || queue.record.otherEnd);
    const stride = board.piece.moves.reduce((all, move) => gcd(gcd(all, move[0]), move[1]), 0);
    this.ground = {
      rows: board.rows,
      cols: board.cols,
      values: values ?? moment.values,
      upTo: values ? Number.POSITIVE_INFINITY : moment.upTo,
      finished: Boolean(values) || (moment.over && !isCutShort),
      // A program may write its "infinity", which must not take up the whole scale.
      farthest: annotations.timeline
        ? Math.min(timeline.farthest, board.rows * board.cols)
        : timeline.farthestAt(moment),
      palette: settings.regions ? "regions" : settings.palette,
      walls: board.walls,
      marked,
      highlight: settings.highlight,
      period: stride > 4 ? 2 : 2 * (stride || 1),
    };
  }

  /** What this step of the host's log wrote. */
  get written(): Write | undefined {
    const [log, step] = [this.annotations.timeline && this.moment.queue?.record.log, this.moment.step];
    if (!log || step === 0) return undefined;
    return {
      square: squareAt(this.ground, log.squares[step - 1] as number),
      value: log.values[step - 1] as number,
    };
  }

  get mayGoWrong(): boolean {
    const { markOn, order, regions } = this.settings;
    return (
      (markOn === "pop" || order === "stack") &&
      (this.way.endsWithField || Boolean(this.moment.merged)) &&
      !regions
    );
  }

  get record(): Recording | undefined {
    return this.moment.queue?.record;
  }

  /** Row-major: where each square was reached from, if the board's own search is on show and kept that. */
  get parents(): Int32Array | undefined {
    const { moment, annotations } = this;
    return moment.merged || annotations.timeline ? undefined : moment.queue?.parents();
  }

  get side(): number {
    return this.moment.queue?.side ?? 0;
  }

  /** Whether the reader is following the search, and not just looking at its result. */
  get stepping(): boolean {
    const { step, range, predict } = this.settings;
    return step !== undefined || range !== undefined || predict;
  }

  get atEnd(): boolean {
    return this.moment.step === this.last;
  }

  /** In chess, a square off the board has no name. */
  name(square: Square): string {
    const { settings } = this;
    return settings.labels === "chess" && !contains(settings.board, square)
      ? ""
      : squareName(settings, square);
  }

  /** The distance known by this step, -1 if it is known that there is none. */
  distanceOf(square: Square): number | undefined {
    const { values, upTo } = this.moment;
    const value = values[indexOf(this.ground, square)] as number;
    if (value >= 0) return value <= upTo ? value : undefined;
    return this.ground.finished || isWall(this.settings.board, square) ? -1 : undefined;
  }

  targetDistance(place: number): number | undefined {
    return this.way.targetDistance(place, this);
  }

  trailTo(square: Square): Square[] {
    const { parents } = this;
    const trail: Square[] = [];
    for (let index = indexOf(this.ground, square); index >= 0; index = parents?.[index] ?? -1)
      trail.push(squareAt(this.ground, index));
    return trail.reverse();
  }

  /** The path between the origin of the search on show and a square it has reached. In a log, the way by its own values. */
  pathTo(square: Square): Square[] | null {
    const distance = this.distanceOf(square) ?? -1;
    const index = indexOf(this.ground, square);
    if (distance < 0 || distance > LONGEST_PATH) return null;
    if (!this.#paths.has(index)) {
      if (this.#paths.size > PATHS_KEPT) this.#paths.clear();
      this.#paths.set(index, this.#findPath(square));
    }
    return this.#paths.get(index) ?? null;
  }

  #findPath(square: Square): Square[] | null {
    const { settings, annotations, record, way } = this;
    const followsTree =
      settings.arrows.includes("parents") ||
      record?.otherEnd ||
      (settings.order === "stack" && !settings.regions);
    if (followsTree && this.parents) return this.trailTo(square);
    const isOwn = record && (!way.endsWithField || annotations.timeline);
    return isOwn ? findPath(record.board, this.moment.values, square) : this.field.path(...square);
  }
}
