import { fault, quote } from "./error.js";
import { type Move, type Piece, readPiece, reversedMoves } from "./piece.js";
import { checkSize, checkSquare, contains, indexOf, onWall, type Size, type Square } from "./square.js";
import { readWalls } from "./walls.js";

export interface Puzzle {
  rows: number;
  cols: number;
  /** Distances from this square. Give exactly one of `start` and `goal`. */
  start?: Square;
  /** Distances to this square. */
  goal?: Square;
  /** A name, a leap, Betza notation or a sum; or a list of `[dRow, dCol]`. The knight by default. */
  piece?: string | readonly (readonly [number, number])[];
  /** A list, or a row-major mask (non-zero for a wall). It stays the caller's. */
  walls?: readonly Square[] | Uint8Array;
}

/** A puzzle that has been checked. */
export interface Board extends Size {
  /** The square at distance 0. */
  readonly origin: Square;
  readonly originIs: "start" | "goal";
  readonly piece: Piece;
  readonly walls: Uint8Array | undefined;
}

export function readPuzzle(puzzle: Puzzle): Board {
  if (typeof puzzle !== "object" || puzzle === null) {
    throw fault("bad-input", (t) => t.notPuzzle(quote(puzzle)));
  }
  const size = checkSize(puzzle.rows, puzzle.cols);
  const originIs = (puzzle.goal ?? null) === null ? "start" : "goal";
  if (((puzzle.start ?? null) === null) === (originIs === "start")) {
    throw fault("bad-square", (t) => t.oneOrigin, { field: originIs });
  }
  const origin = checkSquare(originIs, puzzle[originIs], size);
  const piece = readPiece(puzzle.piece ?? undefined);
  const board = { ...size, origin, originIs, piece, walls: readWalls(puzzle.walls, size) } as const;
  if (isWall(board, origin)) throw onWall(originIs, origin, size);
  return board;
}

export const isWall = (board: Board, square: Square): boolean =>
  Boolean(board.walls?.[indexOf(board, square)]);

/** The moves that a search from the origin tries, in order. */
export const searchMoves = ({ piece, originIs }: Board): readonly Move[] =>
  originIs === "goal" ? reversedMoves(piece) : piece.moves;

export const landing = ([row, col]: Square, move: Move): Square => [row + move[0], col + move[1]];

export const legOf = ([row, col]: Square, move: Move): Square => [row + move[2], col + move[3]];

export type Obstacle = "off-board" | "wall" | "blocked";

/** What stops this move from being played, if anything does. */
export function obstacleTo(board: Board, from: Square, move: Move): Obstacle | undefined {
  const to = landing(from, move);
  if (!contains(board, to)) return "off-board";
  if (isWall(board, to)) return "wall";
  return isWall(board, legOf(from, move)) ? "blocked" : undefined;
}
