// The three things the core does, each from a checked board to a value of the model.
import { type Board, searchMoves } from "../model/board.js";
import { countLayers, type Field, findPath } from "../model/field.js";
import { MAX_PUSHES } from "../model/limits.js";
import { withOptions } from "../model/options.js";
import { isBlockable, leapName } from "../model/piece.js";
import { checkSquare, indexOf, type Square } from "../model/square.js";
import { Recording } from "../model/trace.js";
import { type Job, run } from "./engine.js";
import { type CorePuzzle, KERNELS, type Kernel, type Results } from "./protocol.js";

export interface Solution {
  field: Field;
  farthest: number;
  kernel: Kernel;
}

function corePuzzle(board: Board, [row, col] = board.origin, moves = searchMoves(board)): CorePuzzle {
  return {
    rows: board.rows,
    cols: board.cols,
    row: row - 1,
    col: col - 1,
    moves: new Int32Array(moves.flat()),
    walls: board.walls ?? new Uint8Array(),
  };
}

const withOwnWalls = (board: Board): Board => ({
  ...board,
  walls: board.walls && new Uint8Array(board.walls),
});

export function solveJob(board: Board, kernel: Kernel = "auto"): Job<Solution> {
  // Walls show in the distances as -1, so only a leg needs the mask once the search is done.
  const kept = board.piece.moves.some(isBlockable) ? withOwnWalls(board) : { ...board, walls: undefined };
  return {
    request: { job: "solve", ...corePuzzle(board), kernel: KERNELS.indexOf(kernel) },
    read: ({ distances, farthest, kernel }: Results["solve"]) => ({
      field: fieldOf(kept, distances, farthest),
      farthest,
      kernel: KERNELS[kernel] as Kernel,
    }),
  };
}

export interface TraceRules {
  stopAt: readonly Square[];
  markOnPop: boolean;
  side?: number;
}

export function traceJob(board: Board, { stopAt, markOnPop, side = 0 }: TraceRules): Job<Recording> {
  const kept = withOwnWalls(board);
  return {
    request: {
      job: "trace",
      ...corePuzzle(board),
      stopAt: Int32Array.from(stopAt.flat(), (part) => part - 1),
      markOnPop,
      pushLimit: MAX_PUSHES,
      side,
    },
    read: (log: Results["trace"]) => new Recording(kept, log),
  };
}

function countJob(board: Board, distances: Field["distances"], end: Square): Job<bigint> {
  // A path is a run of squares, so a move listed twice must not count it twice.
  const moves = new Map(searchMoves(board).map((move) => [leapName(move), move]));
  return {
    request: { job: "count", ...corePuzzle(board, end, [...moves.values()]), distances },
    read: ({ digits }: Results["count"]) =>
      BigInt(
        `0x0${Array.from(digits, (digit) => digit.toString(16).padStart(8, "0"))
          .reverse()
          .join("")}`,
      ),
  };
}

function fieldOf(board: Board, distances: Field["distances"], farthest: number): Field {
  const square = (row: number, col: number) => checkSquare("square", [row, col], board);
  return {
    rows: board.rows,
    cols: board.cols,
    distances,
    at: (row, col) => distances[indexOf(board, square(row, col))] as number,
    layers: () => countLayers(distances, farthest),
    path: (row, col) => findPath(board, distances, square(row, col)),
    countPaths: (row, col, options) =>
      withOptions(options, (signal) => run(countJob(board, distances, square(row, col)), signal)),
  };
}
