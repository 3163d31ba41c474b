// A whole C++ program: the board's declarations, a strategy's listing, and main().
import { MAX_PUSHES } from "../model/limits.js";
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
import { block } from "./cpp.js";
import { keepsParents, type Listing, paragraph, present, textOf } from "./lines.js";

/** A judge's largest board, so that a copied program passes there too. */
const JUDGE_SIDE = 400;

/** The walls' declaration, and the lines of main() that fill them in. */
function wallsOf({ board, attributes }: Settings): [string, string[]] | undefined {
  if (!board.walls) return undefined;
  if (attributes.map !== undefined) {
    return [
      `const char maze[n][m + 1] = {\n${mazeRows(board)}};`,
      [
        "for (int i = 1; i <= n; i++)",
        "  for (int j = 1; j <= m; j++) wall[i][j] = maze[i - 1][j - 1] == '#';",
      ],
    ];
  }
  const walls = wallSquares(board);
  return [
    `const int WALLS = ${walls.length}, walls[WALLS + 1][2] = {${squareLiterals(walls, "{}")}};`,
    ["for (int k = 0; k < WALLS; k++) wall[walls[k][0]][walls[k][1]] = true;"],
  ];
}

function declarations(settings: Settings, t: BoardText, listing: Listing, walls?: string): string[] {
  const { board, markOn } = settings;
  const { tables, readsSize } = listing;
  const small = readsSize && Math.max(board.rows, board.cols) <= JUDGE_SIDE;
  const sides = tables.length > 1 ? "[2]" : "";
  const note = noteOnMoves(listing, t);
  const table = ([name, numbers]: [string, string[]]) => {
    const rows = numbers.map((row) => `{${row || 0}}`);
    return sides
      ? `const int ${name}[2][${tables[0]?.length || 1}] = {${rows.join(", ")}};`
      : `const int ${name}[] = ${rows};`;
  };
  return present([
    `const int N = ${(small ? JUDGE_SIDE : board.rows) + 1}, M = ${(small ? JUDGE_SIDE : board.cols) + 1};`,
    readsSize ? "int n, m;" : `const int n = ${board.rows}, m = ${board.cols};`,
    note && `// ${note}`,
    ...moveTables(settings, listing).map(table),
    walls && `${walls}\nbool wall[N][M];`,
    board.costs && `const int cost[N][M] = ${tableOf(board, board.costs, "{}")};`,
    board.kinds && `const int ch[N][M] = ${tableOf(board, board.kinds, "{}", literalOf(board))};`,
    keepsParents(settings) && "pair<int, int> pre[N][M];",
    settings.code === "array" &&
      `const int Q = ${markOn === "pop" ? MAX_PUSHES : "N * M"};\nint qx${sides}[Q], qy${sides}[Q];`,
    ...listing.cpp.globals,
  ]);
}

export function cppProgram(settings: Settings, t: BoardText, listing: Listing): string {
  const [walls, fillWalls = []] = wallsOf(settings) ?? [];
  const header =
    settings.code === "stl" ? settings.order.replace("heap", "queue") : keepsParents(settings) && "utility";
  return present([
    "#include <cstdio>\n#include <cstring>",
    settings.search === "astar" && "#include <algorithm>\n#include <cstdlib>",
    header && `#include <${header}>`,
    "using namespace std;\n",
    paragraph(declarations(settings, t, listing, walls)),
    paragraph(textOf(listing.cpp.search)),
    paragraph(textOf(block("int main()", ...fillWalls, ...listing.cpp.main))),
  ]).join("\n");
}
