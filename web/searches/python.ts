// The pieces that every Python listing is made of. They keep to 3.8, the last for Windows 7, and those that the
// panel shows keep to 58 characters, for a projector.
import { improves } from "../model/log.js";
import type { Settings } from "../model/settings.js";
import type { Outcome } from "../model/trace.js";
import type { BoardText } from "../text/index.js";
import { squareLiterals } from "./board-data.js";
import {
  type Expansion,
  hasLegs,
  indented,
  keepsParents,
  type ListingLine,
  type ListingPart,
  lines,
  withRole,
} from "./lines.js";

/** A head, with its colon, and its body. */
export const block = (head: ListingPart, ...body: ListingPart[]): ListingLine[] =>
  lines(head, indented(...body));

export const forSquares = (...body: ListingPart[]): ListingLine[] =>
  block("for i in range(1, n + 1):", block("for j in range(1, m + 1):", ...body));

function take({ order, search }: Settings, side: string): string {
  if (order === "heap") return `${search === "astar" ? "f, h" : "d"}, x, y = heappop(q)`;
  return `${order === "deque" ? "d, " : ""}x, y = q${side}.${order === "stack" ? "pop" : "popleft"}()`;
}

/** The push of a start, or of a neighbour. */
export function push({ order, search }: Settings, role: "begin" | "pushed", side = ""): ListingLine[] {
  const [d, square] = role === "begin" ? ["0", "sx, sy"] : ["nd", "nx, ny"];
  if (search === "astar")
    return lines(`h = estimate(${square})`, withRole(role, `heappush(q, (${d} + h, h, ${square}))`));
  if (order === "heap") return lines(withRole(role, `heappush(q, (${d}, ${square}))`));
  const append = `q${side}.append((${order === "deque" ? `${d}, ` : ""}${square}))`;
  return order === "deque" && role === "pushed"
    ? lines(
        withRole("pushed-to-front", "if nd == d: q.appendleft((nd, nx, ny))"),
        withRole(role, `else: ${append}`),
      )
    : lines(withRole(role, append));
}

/** Takes one square, and tries its moves. */
export function expansion(settings: Settings, { comments }: BoardText, parts: Expansion): ListingLine[] {
  const { side = "" } = parts;
  const skip = (test: string, role: Exclude<Outcome, "pushed"> | "stale") =>
    withRole(role, `if ${test}: continue  # ${comments[role]}`);
  return lines(
    withRole("take", take(settings, side)),
    settings.search === "astar" && "d = f - h",
    improves(settings.order) && skip("d > dist[x][y]", "stale"),
    parts.onTaking,
    block(
      `for i in range(${settings.board.piece.moves.length}):`,
      `nx, ny = x + dx${side}[i], y + dy${side}[i]`,
      skip("not (1 <= nx <= n and 1 <= ny <= m)", "off-board"),
      settings.board.walls && skip("wall[nx][ny]", "wall"),
      hasLegs(settings) && skip(`wall[x + legX${side}[i]][y + legY${side}[i]]`, "blocked"),
      settings.board.kinds && skip("ch[nx][ny] != ch[x][y]", "different"),
      parts.beforeSeen,
      skip(parts.seen, "seen"),
      parts.marking,
      keepsParents(settings) && `pre[nx][ny] = (x, y)  # ${comments.parent}`,
      push(settings, "pushed", side),
      parts.afterPush,
    ),
  );
}

export const FOR_STARTS = "for sx, sy in starts:";

export const startsOf = ({ board }: Settings): string => `starts = [${squareLiterals(board.origins, "()")}]`;

export const printMatrix = (array: string): string =>
  `for row in ${array}[1:]:\n  print("".join("%-4d " % d for d in row[1:]))`;
