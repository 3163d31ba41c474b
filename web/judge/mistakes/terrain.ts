// The known mistakes that only a board with costs, or with regions of one symbol, can show.
import { type Board, originOf } from "../../model/board.js";
import type { Move } from "../../model/piece.js";
import { indexOf } from "../../model/square.js";
import type { SearchedBoard } from "../search.js";
import { cause, type Mistake } from "./cause.js";

export type BoardMistake = Mistake<{ change(board: Board): SearchedBoard }>;

export const PLAIN_QUEUE = "plain-queue";
const MOST_SEARCHED = 3_000_000;

const ordersOf = (moves: readonly Move[]): Move[][] =>
  moves.length === 0
    ? [[]]
    : moves.flatMap((move) => ordersOf(moves.filter((one) => one !== move)).map((rest) => [move, ...rest]));

function withFreeStart(board: Board): Board {
  const at = indexOf(board, originOf(board));
  return { ...board, costs: board.costs?.slice().fill(0, at, at + 1) };
}

export function* terrainMistakesOn(boards: Board[]): Generator<BoardMistake> {
  const { costs, kinds, piece } = boards[0] as Board;
  if (kinds)
    yield {
      cause: cause("symbols-ignored", (t) => t.symbolsIgnored),
      change: (board) => ({ ...board, kinds: undefined }),
    };
  if (!costs) return;
  // Which way a plain queue finds first depends on the order of the program's moves.
  const orders = piece.moves.length <= 4 ? ordersOf(piece.moves) : [piece.moves, [...piece.moves].reverse()];
  const squares = [...new Set(boards)].reduce((sum, { rows, cols }) => sum + rows * cols, 0);
  for (const moves of orders.slice(0, MOST_SEARCHED / squares))
    yield {
      cause: cause(PLAIN_QUEUE, (t) => t.plainQueue),
      change: (board) => ({ ...board, piece: { moves, listed: true }, hasPlainQueue: true }),
    };
  yield { cause: cause("start-cost", (t) => t.startCostMissed), change: withFreeStart };
  yield {
    cause: cause("costs-ignored", (t) => t.costsIgnored),
    change: (board) => ({ ...board, costs: undefined }),
  };
}
