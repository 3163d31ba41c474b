// What a wrong matrix tells by its own shape.
import { type Board, originOf } from "../../model/board.js";
import type { Distances } from "../../model/field.js";
import type { Move } from "../../model/piece.js";
import { indexOf } from "../../model/square.js";
import { without } from "./moves.js";

/** From here up a value is some program's infinity: no judge's board has so many squares. */
export const LARGE = 1_000_000;

/** The output with the start at 0 and -1 for whatever it prints for "not reached". */
export function readAsDistances(board: Board, got: Float64Array): Int32Array {
  const start = indexOf(board, originOf(board));
  const first = got[start] === 1 ? 1 : 0;
  const distances = Int32Array.from(got, (value) => (value > first && value < LARGE ? value - first : -1));
  distances[start] = 0;
  return distances;
}

/** Whether `holds` is true of every move of this kind that stays on the board. */
function everyLeap(
  { rows, cols }: Board,
  [dRow, dCol]: Move,
  holds: (from: number, to: number) => boolean,
): boolean {
  for (let row = Math.max(0, -dRow); row < Math.min(rows, rows - dRow); row++) {
    for (let col = Math.max(0, -dCol); col < Math.min(cols, cols - dCol); col++) {
      if (!holds(row * cols + col, (row + dRow) * cols + col + dCol)) return false;
    }
  }
  return true;
}

const SHORT_LEAPS = Array.from(
  { length: 49 },
  (_, k): Move => [Math.floor(k / 7) - 3, (k % 7) - 3, 0, 0],
).filter(([dRow, dCol]) => dRow !== 0 || dCol !== 0);

/** The moves that a breadth-first search could have had: none leads more than one step further. */
export function movesThatFit(board: Board, distances: Int32Array): Move[] {
  const { moves } = board.piece;
  return [...moves, ...without(SHORT_LEAPS, moves)].filter((move) =>
    everyLeap(board, move, (from, to) => {
      const [before, after] = [distances[from] as number, distances[to] as number];
      return before < 0 || (after >= 0 && after <= before + 1);
    }),
  );
}

/**
 * In any order of moves, a depth-first search reaches the right squares, each from a neighbour one
 * less deep, and goes far deeper than it need. Stray damage does not keep that up on many squares.
 */
export function isDepthFirst(board: Board, right: Distances, depths: Int32Array): boolean {
  const hasParent = new Uint8Array(depths.length);
  for (const move of board.piece.moves) {
    everyLeap(board, move, (from, to) => {
      if (depths[to] === (depths[from] as number) + 1) hasParent[to] = 1;
      return true;
    });
  }
  let [reached, tooDeep, deepest, farthest] = [0, 0, 0, 0];
  for (const [place, depth] of depths.entries()) {
    const distance = right[place] as number;
    if (depth < 0 !== distance < 0 || (depth > 0 && !hasParent[place])) return false;
    reached += Number(depth >= 0);
    tooDeep += Number(depth > distance);
    [deepest, farthest] = [Math.max(deepest, depth), Math.max(farthest, distance)];
  }
  return tooDeep >= Math.max(3, reached / 5) && deepest > farthest;
}
