import { type Board, landing, obstacleTo } from "./board.js";
import type { Options } from "./options.js";
import { inSlices, type Paced } from "./pacing.js";
import { type Move, reverse } from "./piece.js";
import { indexOf, type Square } from "./square.js";

export type Distances = Int16Array | Int32Array;

/** Every distance on a board. */
export interface Field {
  readonly rows: number;
  readonly cols: number;
  /** Row-major, -1 for a wall or a square out of reach; 16-bit wherever the farthest fits. */
  readonly distances: Int16Array | Int32Array;
  at(row: number, col: number): number;
  /** Entry k is how many squares are at distance k. */
  layers(): Uint32Array;
  /** A shortest path in playing order, both ends included, or null if there is none. */
  path(row: number, col: number): Square[] | null;
  /** How many shortest paths there are. */
  countPaths(row: number, col: number, options?: Options): Promise<bigint>;
}

export function* countLayers(distances: Distances, farthest: number): Paced<Uint32Array> {
  const counts = new Uint32Array(farthest + 1);
  yield* inSlices(distances.length, (from, to) => {
    for (let index = from; index < to; index++) {
      // An unreached square adds nothing to layer 0, and so needs no branch.
      const distance = distances[index] as number;
      (counts[distance & ~(distance >> 31)] as number) += 1 + (distance >> 31);
    }
  });
  return counts;
}

/** Walks down the distances, each time by the first of the piece's moves that leads one nearer. */
export function findPath(board: Board, distances: Distances, end: Square): Square[] | null {
  let distance = distances[indexOf(board, end)] ?? -1;
  if (distance < 0) return null;
  const fromStart = board.originIs === "start";
  const inwards = fromStart ? board.piece.moves.map(reverse) : board.piece.moves;
  const path = [end];
  let here = end;
  // The distance is looked at first, as that makes no new square: a path may have a million.
  const leadsNearer = (move: Move) =>
    distances[indexOf(board, here) + move[0] * board.cols + move[1]] === distance - 1 &&
    !obstacleTo(board, here, move);
  for (; distance > 0; distance--) {
    const move = inwards.find(leadsNearer);
    if (!move) return null;
    here = landing(here, move);
    path.push(here);
  }
  return fromStart ? path.reverse() : path;
}
