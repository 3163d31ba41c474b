// What each square of the board shows at a step.
import type { ScalarDatum } from "../../../runner/replay/datum.js";
import { lowerBound, NONE } from "../../../runner/replay/log.js";
import type { Scalar } from "../../../runner/replay/scalars.js";
import {
  type Cell,
  type Grid,
  type KnownBoard,
  keyOf,
  lifetimeAt,
} from "../../../runner/replay/search/outline.js";
import { cellOf, frontAt, gridAt, numbersIn, queueAt } from "../../../runner/replay/search/reading.js";
import type { ReplayContext } from "./context.js";

export interface SquareState {
  /** Absent where the array has no such element. */
  value?: Scalar;
  /** Which search or flood has written it, from 0. */
  search?: number;
  /** In a queue; or with recursion, written by a call that is still under way. */
  isWaiting: boolean;
  /** Last taken from the queue. */
  isCurrent: boolean;
  /** Whether this step writes it. The value is then the new one. */
  isWritten: boolean;
  isWrong: boolean;
  feature?: "wall" | "outside" | "start" | "target";
}

/** Of a longer queue, only the squares at both ends are highlighted. */
const MOST_LIT = 4000;

const includes = (sorted: ArrayLike<number>, value: number) => sorted[lowerBound(sorted, value)] === value;

function featureOf(
  { box: [[top, left], [bottom, right]], walls, starts, targets }: KnownBoard,
  [row, col]: Cell,
): SquareState["feature"] {
  const isHere = (cell: Cell) => cell[0] === row && cell[1] === col;
  if (row < top || row > bottom || col < left || col > right) return "outside";
  if (walls?.[(row - top) * (right - left + 1) + col - left]) return "wall";
  return starts.some(isHere) ? "start" : targets.some(isHere) ? "target" : undefined;
}

export class Squares {
  /** The square to keep in sight. */
  readonly focus?: Cell;
  readonly #now;
  readonly #next;
  readonly #born: number;
  readonly #queued = new Set<number>();
  readonly #calls = new Set<number>();
  readonly #current?: Cell;
  readonly #wrong?: Cell;
  readonly #board?: KnownBoard;

  constructor(
    private readonly context: ReplayContext,
    private readonly grid: Grid,
  ) {
    const { timeline, step, recording } = context;
    const { queues, wrongStep, boards, searches } = recording;
    this.#now = gridAt(timeline, grid, step);
    this.#next = includes(grid.writes, step) ? gridAt(timeline, grid, step + 1) : undefined;
    this.#born = lifetimeAt(grid.lifetimes, step)?.from ?? 0;
    // A table of moves, or the queue's own array, is not the board.
    if (
      grid.writes.length === 0 ||
      queues.some(({ parts }) =>
        parts.some(({ variable }) => variable === grid.variable && grid.fields.length === 0),
      )
    )
      return;
    this.#board = boards.filter(({ from }) => from <= step).at(-1);
    for (const queue of queues) {
      const [{ coordinates }, contents] = [queue, queueAt(timeline, queue, step)];
      for (let place = 0; coordinates && contents && place < Math.min(contents.length, MOST_LIT); place++) {
        const index = place < MOST_LIT / 2 ? place : contents.length - 1 - (place - MOST_LIT / 2);
        this.#queued.add(this.#keyOf(cellOf(numbersIn(contents.at(index)), coordinates)));
      }
    }
    const [queue] = queues;
    const pop = queue?.pops[lowerBound(queue.pops, step + 1) - 1];
    const searchOf = (at: number) => lowerBound(searches, at + 1);
    if (queue && pop !== undefined && searchOf(pop) === searchOf(step) && step <= this.#endOfSearch(pop))
      this.#current = frontAt(timeline, queue, pop);
    if (!queue)
      for (const frame of timeline.framesAt(step))
        if (timeline.depthAt(frame) > 0) this.#calls.add(timeline.log.steps.call[frame] as number);
    if (wrongStep?.step === step && "cell" in wrongStep) this.#wrong = wrongStep.cell;
    const stops = grid.searchWrites.length > 0 ? grid.searchWrites : grid.writes;
    const write = stops[lowerBound(stops, step + 1) - 1] ?? NONE;
    const at = 3 * lowerBound(grid.writes, write);
    const written =
      write < (pop ?? 0) ? undefined : ([...grid.writtenCells.subarray(at, at + 3)] as unknown as Cell);
    this.focus = this.#wrong ?? written ?? this.#current ?? this.#board?.starts[0];
  }

  get exists(): boolean {
    return this.#now !== undefined;
  }

  at(cell: Cell): SquareState {
    const { timeline, step, recording } = this.context;
    const [before, after] = [this.#now?.(cell), this.#next?.(cell)];
    const isWritten = after !== undefined && this.#lastWrite(after, step + 1) === step;
    const datum = isWritten ? after : before;
    const written = datum ? this.#lastWrite(datum, step + Number(isWritten)) : NONE;
    const isSearched = includes(this.grid.searchWrites, written);
    const isAt = (other?: Cell) => other !== undefined && this.#keyOf(other) === keyOf(cell);
    return {
      value: datum?.value,
      search: isSearched ? this.#searchOf(written) : undefined,
      isWaiting:
        this.#queued.has(keyOf(cell)) ||
        (isSearched && this.#calls.has(timeline.log.steps.call[written] as number)),
      isCurrent: isAt(this.#current),
      isWritten: isWritten && (isSearched || !recording.timeline.log.folded.includes(step)),
      isWrong: isAt(this.#wrong),
      feature: this.#board && featureOf(this.#board, cell),
    };
  }

  /** The step that gave a square its value; or if none has, the first that will. Clearing the array comes last. */
  writerOf(cell: Cell): number | undefined {
    const { timeline, step } = this.context;
    const datum = this.#now?.(cell);
    const { from = 0, to = step } = lifetimeAt(this.grid.lifetimes, step) ?? {};
    const all = (datum ? this.#writes(datum) : []).filter(
      (write) => write >= from && write <= to && write < timeline.length,
    );
    const searched = all.filter((write) => includes(this.grid.searchWrites, write));
    const last = all.filter((write) => write <= step).at(-1);
    return last !== undefined && searched.includes(last)
      ? last
      : (searched.find((write) => write > step) ?? last ?? all[0]);
  }

  /** An array with no layers shows the squares of every layer. */
  #keyOf([row, col, layer]: Cell): number {
    return keyOf([row, col, this.grid.layerIndex ? layer : 0]);
  }

  /** A start may be marked a few lines before it is pushed. */
  #searchOf(write: number): number {
    const { searches, pops } = this.context.recording;
    const place = lowerBound(searches, write + 1);
    const next = searches[place] ?? Number.POSITIVE_INFINITY;
    return Math.max(
      0,
      next - write <= 3 && lowerBound(pops, write) === lowerBound(pops, next) && pops.length > 0
        ? place
        : place - 1,
    );
  }

  /** After the last pop the square stays marked for about as long as the one before it did. */
  #endOfSearch(pop: number): number {
    const { pops } = this.context.recording;
    const place = lowerBound(pops, pop);
    return place < pops.length - 1 ? Number.POSITIVE_INFINITY : 2 * pop - (pops[place - 1] ?? pop - 30);
  }

  #writes({ address, bit }: ScalarDatum): number[] {
    const { memory } = this.context.timeline;
    if (address === undefined) return [];
    const changes = (write: number) =>
      ((memory.read(address, 1, write) ^ memory.read(address, 1, write + 1)) >> (bit ?? 0)) & 1;
    return memory.writesTo(address).filter((write) => bit === undefined || changes(write));
  }

  #lastWrite(datum: ScalarDatum, before: number): number {
    const write =
      datum.bit === undefined
        ? this.context.timeline.memory.lastWriteTo(datum.address ?? 0, before)
        : (this.#writes(datum)
            .filter((write) => write < before)
            .at(-1) ?? NONE);
    return write < this.#born ? NONE : write;
  }
}
