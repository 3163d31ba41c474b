// One search from each start in turn. At the end each square keeps the smallest of its distances.
import { traceJob } from "../engine/jobs.js";
import { searchMoves } from "../model/board.js";
import type { Square } from "../model/square.js";
import { block, FOR_STARTS, lines, printMatrix, startsOf } from "./cpp.js";
import { asksTargets, bfs, bfsGlobals, printTargets, READ_TARGETS } from "./cpp-outwards.js";
import { awaited, shared } from "./shared.js";
import { habitsOf, type Way } from "./way.js";

const SEARCH_EACH = block(
  "void searchEach()",
  "memset(best, -1, sizeof best);",
  block(
    FOR_STARTS,
    "bfs(startX[k], startY[k]);",
    "for (int i = 1; i <= n; i++)",
    "  for (int j = 1; j <= m; j++)",
    "    if (dist[i][j] != -1 && (best[i][j] == -1 || dist[i][j] < best[i][j]))",
    "      best[i][j] = dist[i][j];",
  ),
);

export const eachStart: Way = {
  endsWithField: false,
  merges: true,
  awaited,
  traces: (settings) =>
    settings.board.origins.map((origin, side) =>
      traceJob(
        { ...settings.board, origins: [origin] },
        { ...habitsOf(settings), stopAt: awaited(settings), side },
      ),
    ),
  pathEnds: shared.pathEnds,
  targetDistance: (place, progress) =>
    progress.moment.merged ? shared.targetDistance(place, progress) : undefined,
  listing(settings, t) {
    const isRace = asksTargets(settings);
    return {
      tables: [searchMoves(settings.board)],
      reversed: settings.board.originIs === "goal",
      input: isRace ? settings.targets.flat() : undefined,
      globals: [startsOf(settings), "int best[N][M];", ...bfsGlobals(settings)],
      search: lines(bfs(settings, t), " ", SEARCH_EACH),
      main: isRace
        ? [...READ_TARGETS, "searchEach();", printTargets("best")]
        : ["searchEach();", ...printMatrix("best")],
    };
  },
  sentences({ moment, settings }, t) {
    const kept = t.keepsSmallest(settings.board.origins.length);
    return moment.merged
      ? {
          whole: settings.order === "queue" && settings.markOn === "push" ? kept : undefined,
          step: kept,
          ending: "",
        }
      : {};
  },
  qualify: (distance, _, progress, t) =>
    progress.moment.merged
      ? distance
      : t.inSearchOf(distance, progress.name(progress.settings.board.origins[progress.side] as Square)),
};
