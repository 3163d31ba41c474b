// Explains a wrong answer about a map, by solving it as each known mistake would.

import type { Board } from "../../model/board.js";
import { isPiece, type Move, readPiece } from "../../model/piece.js";
import type { Evidence } from "../kinds/explanation.js";
import { figuresOf } from "../kinds/figure.js";
import type { Task } from "../kinds/task.js";
import { isSameList } from "../reading/output.js";
import { type Cause, cause, countsFromOne } from "./cause.js";
import { movesCause, oneOf, without } from "./moves.js";
import { type BoardMistake, PLAIN_QUEUE, terrainMistakesOn } from "./terrain.js";

type BoardTransform = (board: Board) => Board;

const withMoves =
  (moves: readonly Move[]): BoardTransform =>
  (board) => ({ ...board, piece: { moves, listed: true } });

function* mistakesOn(boards: Board[]): Generator<BoardMistake> {
  yield* terrainMistakesOn(boards);
  const { piece, origins } = boards[0] as Board;
  for (const [own, other, id, words] of [
    ["four", "eight", "extra-moves", "eightForFour"],
    ["eight", "four", "missing-moves", "fourForEight"],
  ] as const) {
    const { moves } = readPiece(other);
    if (isPiece(piece, own)) yield { cause: cause(id, (t) => t[words], { moves }), change: withMoves(moves) };
  }
  if (origins.length > 1) {
    const alone = cause("first-start-only", (t) => t.firstStartOnly, { origin: origins[0] });
    yield { cause: alone, change: (board) => ({ ...board, origins: board.origins.slice(0, 1) }) };
  }
  if (boards.some(({ walls }) => walls))
    yield {
      cause: cause("walls-ignored", (t) => t.wallsIgnored),
      change: (board) => ({ ...board, walls: undefined }),
    };
  // Regions are defined only where every move has its way back.
  for (const move of origins.length > 0 ? piece.moves : []) {
    const moves = without(piece.moves, [move]);
    yield { cause: movesCause(moves, piece.moves), change: withMoves(moves) };
  }
}

/** What shows in the values alone. Where there is no way, a program may print anything. */
function explainByValues({ right, output: { values } }: Evidence, task: Task): Cause[] {
  const whereWrong = (holds: (place: number) => boolean) =>
    right.every((value, place) => values[place] === value || holds(place));
  const isOffBy = (by: number) => right.every((value, place) => value < 0 || values[place] === value + by);
  const { origins, costs } = task.figure(0).board;
  // With costs, almost any fault can leave a few answers out by one.
  const countsMoves = origins.length > 0 && (!costs || task.grid) && right.some((value) => value >= 0);
  const areCases = task.figures > 1 && task.figure(0).board !== task.figure(1).board;
  const saysNoWay = (place: number) => place > 0 && values[place] === -1;
  return [
    countsMoves && isOffBy(1) && (task.grid ? countsFromOne : cause(countsFromOne.id, (t) => t.oneTooMany)),
    countsMoves && isOffBy(-1) && cause("one-too-few", (t) => t.oneTooFew),
    whereWrong((place) => right[place] === -1) &&
      cause("no-way", (t) => t.noWayMissed(task.write(-1, 0).trim())),
    areCases && whereWrong(saysNoWay) && cause("left-over", (t) => t.leftOver),
  ].flatMap((one) => one || []);
}

export async function explainOnMap(task: Task, evidence: Evidence, signal?: AbortSignal): Promise<Cause[]> {
  const { values } = evidence.output;
  const boards = task.grid ? [task.grid] : figuresOf(task, 100).map(({ board }) => board);
  const fitting = new Map<string, Cause[]>();
  for (const { cause, change } of mistakesOn(boards)) {
    if (cause.id === PLAIN_QUEUE && fitting.has(PLAIN_QUEUE)) continue;
    // Queries that share a board go on sharing it, and so its search.
    const changed = new Map<Board, Board>();
    const varied = task.varied(
      (board) => changed.get(board) ?? (changed.set(board, change(board)).get(board) as Board),
    );
    if (isSameList(values, await varied.solve(signal)))
      fitting.set(cause.id, [...(fitting.get(cause.id) ?? []), cause]);
  }
  const { moves } = (boards[0] as Board).piece;
  return [...explainByValues(evidence, task), ...[...fitting.values()].map((alike) => oneOf(alike, moves))];
}
