// The C++ program that does what the board shows.
import { MAX_PUSHES } from "../model/limits.js";
import { isBlockable } from "../model/piece.js";
import type { Settings } from "../model/settings.js";
import { squareAt } from "../model/square.js";
import type { Outcome } from "../model/trace.js";
import type { BoardText } from "../text/index.js";
import { wayOf } from "./index.js";
import { FOR_TARGETS } from "./way.js";

/** The part of the search that a line plays. */
export type Role = Outcome | "begin" | "take" | "end" | "stop";
export type Line = readonly [code: string, role?: Role];

/** A judge's largest board, so that a copied program passes there too. */
const JUDGE_SIDE = 400;

function traitsOf(settings: Settings) {
  const { board, targets } = settings;
  const stops = settings.stop === "targets";
  return {
    ...wayOf(settings).listing(settings),
    stops,
    onPop: settings.markOn === "pop",
    array: settings.code === "array",
    legs: Boolean(board.walls) && board.piece.moves.some(isBlockable),
    /** It prints the targets' distances, as the race does, and not the whole matrix. */
    isRace: stops || (board.originIs === "goal" && targets.length > 0),
  };
}

const present = <Item>(items: (Item | false | undefined)[]) => items.filter(Boolean) as Item[];

export function searchLines(settings: Settings, { comments }: BoardText): Line[] {
  const { moves, onPop, array, legs, stops } = traitsOf(settings);
  const push = (x: string, y: string) =>
    array ? `qx[tail] = ${x}, qy[tail] = ${y}, tail++;` : `q.push({${x}, ${y}});`;
  const skip = (test: string, role: Exclude<Outcome, "pushed">): Line => [
    `      if (${test}) continue; // ${comments[role]}`,
    role,
  ];
  return present<Line>([
    ["void bfs(int sx, int sy) {"],
    ["  memset(dist, -1, sizeof dist);"],
    onPop && ["  memset(seen, 0, sizeof seen);"],
    [array ? "  int head = 0, tail = 0;" : "  queue<pair<int, int>> q;"],
    ["  dist[sx][sy] = 0;"],
    [`  ${push("sx", "sy")}`, "begin"],
    stops && ["  if (allFound()) return;"],
    [array ? "  while (head < tail) {" : "  while (!q.empty()) {", "end"],
    [
      array ? "    int x = qx[head], y = qy[head];" : "    int x = q.front().first, y = q.front().second;",
      "take",
    ],
    [array ? "    head++;" : "    q.pop();"],
    onPop && [`    seen[x][y] = true; // ${comments.markOnPop}`],
    [`    for (int i = 0; i < ${moves.length}; i++) {`],
    ["      int nx = x + dx[i], ny = y + dy[i];"],
    skip("nx < 1 || nx > n || ny < 1 || ny > m", "off-board"),
    settings.board.walls && skip("wall[nx][ny]", "wall"),
    legs && skip("wall[x + legX[i]][y + legY[i]]", "blocked"),
    skip(onPop ? "seen[nx][ny]" : "dist[nx][ny] != -1", "seen"),
    onPop && array && ["      if (tail == Q) return;"],
    [`      dist[nx][ny] = dist[x][y] + 1;${onPop ? "" : ` // ${comments.markOnPush}`}`],
    [`      ${push("nx", "ny")}`, "pushed"],
    stops && ["      if (allFound()) return;", "stop"],
    ["    }"],
    ["  }"],
    ["}"],
  ]);
}

function declarations(settings: Settings, t: BoardText): string[] {
  const { board, targets } = settings;
  const { moves, onPop, array, legs, stops, reversed, allFound, isRace } = traitsOf(settings);
  const small = !isRace && Math.max(board.rows, board.cols) <= JUDGE_SIDE;
  const table = (name: string, part: number) =>
    `const int ${name}[] = {${moves.map((move) => move[part]).join(", ") || 0}};`;
  const walls: string[] = [];
  board.walls?.forEach((wall, index) => {
    if (wall) walls.push(`${walls.length % 8 ? " " : "\n  "}{${squareAt(board, index).join(", ")}}`);
  });
  return present([
    `const int N = ${(small ? JUDGE_SIDE : board.rows) + 1}, M = ${(small ? JUDGE_SIDE : board.cols) + 1};`,
    reversed && `// ${t.comments.reversed}`,
    table("dx", 0),
    table("dy", 1),
    legs && table("legX", 2),
    legs && table("legY", 3),
    board.walls &&
      `const int WALLS = ${walls.length}, walls[WALLS + 1][2] = {${walls.join()}};\nbool wall[N][M];`,
    isRace
      ? `const int n = ${board.rows}, m = ${board.cols}, K = ${targets.length};\nint tx[K], ty[K];`
      : "int n, m;",
    "int dist[N][M];",
    onPop && "bool seen[N][M];",
    array && `const int Q = ${onPop ? MAX_PUSHES : "N * M"};\nint qx[Q], qy[Q];`,
    stops && `\n${allFound}`,
  ]);
}

function mainLines(settings: Settings): string[] {
  const { board } = settings;
  const { isRace, race } = traitsOf(settings);
  const body = !isRace
    ? [
        "int x, y;",
        'if (scanf("%d %d %d %d", &n, &m, &x, &y) != 4) return 1;',
        "bfs(x, y);",
        "for (int i = 1; i <= n; i++) {",
        '  for (int j = 1; j <= m; j++) printf("%-4d ", dist[i][j]);',
        '  printf("\\n");',
        "}",
      ]
    : [FOR_TARGETS, '  if (scanf("%d %d", &tx[k], &ty[k]) != 2) return 1;', ...race];
  const walls = board.walls && "for (int k = 0; k < WALLS; k++) wall[walls[k][0]][walls[k][1]] = true;";
  return ["int main() {", ...present([walls, ...body]).map((line) => `  ${line}`), "}"];
}

/** A whole program. Its first line gives the input that reproduces the board. */
export function programOf(settings: Settings, t: BoardText): string {
  const { board, targets } = settings;
  const { array, isRace } = traitsOf(settings);
  const input = isRace ? targets.flat() : [board.rows, board.cols, ...board.origin];
  return present([
    `// ${t.input}: ${input.join(" ")}`,
    "#include <cstdio>\n#include <cstring>",
    !array && "#include <queue>",
    "using namespace std;\n",
    `${declarations(settings, t).join("\n")}\n`,
    `${searchLines(settings, t)
      .map(([code]) => code)
      .join("\n")}\n`,
    `${mainLines(settings).join("\n")}\n`,
  ]).join("\n");
}
