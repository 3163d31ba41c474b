// The data that a whole program begins with, spelt as far as C++ and Python agree.
import type { Board } from "../model/board.js";
import type { Settings } from "../model/settings.js";
import { type Square, squaresHolding } from "../model/square.js";
import { formatMap } from "../model/write-map.js";
import type { BoardText } from "../text/index.js";
import { hasLegs, type Listing } from "./lines.js";

export const mazeRows = (board: Board): string => formatMap(board, {}).replace(/.+/g, '  "$&",');

export const wallSquares = (board: Board): Square[] =>
  board.walls ? squaresHolding(1, board.walls.map(Math.sign), board) : [];

/** Eight to a line, each in these brackets. */
export const squareLiterals = (squares: readonly Square[], [open, close]: "{}" | "()"): string =>
  squares.map((square, place) => `${place % 8 ? " " : "\n  "}${open}${square.join(", ")}${close}`).join();

/** The name of each table of moves, and its numbers for each side. */
export const moveTables = (settings: Settings, { tables }: Listing): [name: string, sides: string[]][] =>
  ["dx", "dy", ...(hasLegs(settings) ? ["legX", "legY"] : [])].map((name, part) => [
    name,
    tables.map((moves) => moves.map((move) => move[part]).join(", ")),
  ]);

export const noteOnMoves = ({ tables, reversed }: Listing, { comments }: BoardText) =>
  tables.length > 1 ? comments.bothWays : reversed && comments.reversed;

/** A table of one value a square, a row a line. Row 0 and column 0 are only there so that the rest count from 1. */
export function tableOf(
  { rows, cols }: Board,
  bytes: Uint8Array,
  [open, close]: "{}" | "[]",
  spell: (byte: number) => string = String,
): string {
  const rowAt = (_: unknown, row: number) =>
    `\n  ${open}0, ${Array.from(bytes.subarray(row * cols, (row + 1) * cols), spell).join(", ")}${close}`;
  return `${open}${open}0${close},${Array.from({ length: rows }, rowAt).join()}${close}`;
}

/** A literal that both languages read, or the code of a character that has none. */
export const literalOf =
  ({ characters }: Board) =>
  (kind: number) => {
    const char = characters?.[kind] as string;
    return /^[!-&(-[\]-~]$/.test(char) ? `'${char}'` : String(char.codePointAt(0));
  };
