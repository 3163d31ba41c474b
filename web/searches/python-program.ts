// A whole Python program: the board's declarations, a strategy's listing, and the lines that run it.
import type { Settings } from "../model/settings.js";
import type { BoardText } from "../text/index.js";
import {
  literalOf,
  mazeRows,
  moveTables,
  noteOnMoves,
  squareLiterals,
  tableOf,
  wallSquares,
} from "./board-data.js";
import { keepsParents, type Listing, paragraph, present, textOf } from "./lines.js";
import { forSquares } from "./python.js";

function wallsOf({ board, attributes }: Settings): string[] {
  if (!board.walls) return [];
  const [data, isWall] =
    attributes.map === undefined
      ? [`walls = {${squareLiterals(wallSquares(board), "()")}}`, "(i, j) in walls"]
      : [`maze = [\n${mazeRows(board)}]`, 'maze[i - 1][j - 1] == "#"'];
  return [data, "wall = grid(False)", ...textOf(forSquares(`wall[i][j] = ${isWall}`))];
}

function declarations(settings: Settings, t: BoardText, listing: Listing): string[] {
  const { board } = settings;
  const note = noteOnMoves(listing, t);
  const table = ([name, sides]: [string, string[]]) =>
    `${name} = [${sides.length > 1 ? `[${sides.join("], [")}]` : sides}]`;
  return present([
    listing.readsSize ? "n, m, sx, sy = map(int, input().split())" : `n, m = ${board.rows}, ${board.cols}`,
    note && `# ${note}`,
    ...moveTables(settings, listing).map(table),
    ...wallsOf(settings),
    board.costs && `cost = ${tableOf(board, board.costs, "[]")}`,
    board.kinds && `ch = ${tableOf(board, board.kinds, "[]", literalOf(board))}`,
    keepsParents(settings) && "pre = grid(None)",
    ...listing.python.globals,
  ]);
}

export const pythonProgram = (settings: Settings, t: BoardText, listing: Listing): string =>
  [
    settings.order === "heap" ? "from heapq import heappop, heappush\n" : "from collections import deque\n",
    "def grid(value):\n  return [[value] * (m + 1) for _ in range(n + 1)]\n",
    paragraph(declarations(settings, t, listing)),
    paragraph(textOf(listing.python.search)),
    paragraph(listing.python.main),
  ].join("\n");
