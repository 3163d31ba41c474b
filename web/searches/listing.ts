// The C++ program that does what the board shows.
import { MAX_PUSHES } from "../model/limits.js";
import { formatMap } from "../model/map.js";
import type { Settings } from "../model/settings.js";
import { squareAt } from "../model/square.js";
import type { BoardText } from "../text/index.js";
import { block, hasLegs, keepsParents, type Line, type Listing, present, textOf } from "./cpp.js";
import { wayOf } from "./index.js";

/** A judge's largest board, so that a copied program passes there too. */
const JUDGE_SIDE = 400;

export const searchLines = (settings: Settings, t: BoardText): Line[] =>
  wayOf(settings).listing(settings, t).search;

/** The walls' declaration, and the lines of main() that put them up. */
function wallsOf({ board, attributes }: Settings): [string, string[]] | undefined {
  if (!board.walls) return undefined;
  if (attributes.map !== undefined) {
    const rows = formatMap(board, {}).replace(/.+/g, '  "$&",');
    return [
      `const char maze[n][m + 1] = {\n${rows}};`,
      [
        "for (int i = 1; i <= n; i++)",
        "  for (int j = 1; j <= m; j++) wall[i][j] = maze[i - 1][j - 1] == '#';",
      ],
    ];
  }
  const walls: string[] = [];
  board.walls.forEach((wall, index) => {
    if (wall) walls.push(`${walls.length % 8 ? " " : "\n  "}{${squareAt(board, index).join(", ")}}`);
  });
  return [
    `const int WALLS = ${walls.length}, walls[WALLS + 1][2] = {${walls.join()}};`,
    ["for (int k = 0; k < WALLS; k++) wall[walls[k][0]][walls[k][1]] = true;"],
  ];
}

function declarations(settings: Settings, t: BoardText, listing: Listing, walls?: string): string[] {
  const { board, markOn } = settings;
  const { tables, reversed, readsSize, globals } = listing;
  const small = readsSize && Math.max(board.rows, board.cols) <= JUDGE_SIDE;
  const sides = tables.length > 1 ? "[2]" : "";
  const table = (name: string, part: number) => {
    const rows = tables.map((moves) => `{${moves.map((move) => move[part]).join(", ") || 0}}`);
    return sides
      ? `const int ${name}[2][${tables[0]?.length || 1}] = {${rows.join(", ")}};`
      : `const int ${name}[] = ${rows};`;
  };
  return present([
    `const int N = ${(small ? JUDGE_SIDE : board.rows) + 1}, M = ${(small ? JUDGE_SIDE : board.cols) + 1};`,
    readsSize ? "int n, m;" : `const int n = ${board.rows}, m = ${board.cols};`,
    (reversed || sides) && `// ${sides ? t.comments.bothWays : t.comments.reversed}`,
    table("dx", 0),
    table("dy", 1),
    hasLegs(settings) && `${table("legX", 2)}\n${table("legY", 3)}`,
    walls && `${walls}\nbool wall[N][M];`,
    keepsParents(settings) && "pair<int, int> pre[N][M];",
    settings.code === "array" &&
      `const int Q = ${markOn === "pop" ? MAX_PUSHES : "N * M"};\nint qx${sides}[Q], qy${sides}[Q];`,
    ...globals,
  ]);
}

/** A whole program. Its first line gives the input that reproduces the board. */
export function programOf(settings: Settings, t: BoardText): string {
  const listing = wayOf(settings).listing(settings, t);
  const [walls, putUp = []] = wallsOf(settings) ?? [];
  const header = settings.code === "stl" ? settings.order : keepsParents(settings) && "utility";
  const paragraph = (some: string[]) => `${some.map((line) => line.trimEnd()).join("\n")}\n`;
  return present([
    `// ${t.input}: ${listing.input?.join(" ") ?? t.noInput}`,
    "#include <cstdio>\n#include <cstring>",
    header && `#include <${header}>`,
    "using namespace std;\n",
    paragraph(declarations(settings, t, listing, walls)),
    paragraph(textOf(listing.search)),
    paragraph(textOf(block("int main()", ...putUp, ...listing.main))),
  ]).join("\n");
}
