// The data that a whole program begins with, spelt as far as C++ and Python agree.
import type { Board } from "../model/board.js";
import { formatMap } from "../model/map.js";
import type { Settings } from "../model/settings.js";
import { type Square, squareAt } from "../model/square.js";
import type { BoardText } from "../text/index.js";
import { hasLegs, type Listing } from "./lines.js";

export const mazeRows = (board: Board): string => formatMap(board, {}).replace(/.+/g, '  "$&",');

export function wallSquares(board: Board): Square[] {
  const squares: Square[] = [];
  board.walls?.forEach((wall, index) => {
    if (wall) squares.push(squareAt(board, index));
  });
  return squares;
}

/** Eight to a line, each in these brackets. */
export const pairsOf = (squares: readonly Square[], [open, close]: "{}" | "()"): string =>
  squares.map((square, place) => `${place % 8 ? " " : "\n  "}${open}${square.join(", ")}${close}`).join();

/** The name of each table of moves, and its numbers for each side. */
export const moveTables = (settings: Settings, { tables }: Listing): [name: string, sides: string[]][] =>
  ["dx", "dy", ...(hasLegs(settings) ? ["legX", "legY"] : [])].map((name, part) => [
    name,
    tables.map((moves) => moves.map((move) => move[part]).join(", ")),
  ]);

export const noteOnMoves = ({ tables, reversed }: Listing, { comments }: BoardText) =>
  tables.length > 1 ? comments.bothWays : reversed && comments.reversed;
