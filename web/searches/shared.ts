// One search from the start, or back from the goal, serves every target.
import { traceJob } from "../engine/jobs.js";
import { searchMoves } from "../model/board.js";
import type { Square } from "../model/square.js";
import { FOR_TARGETS, type Way } from "./way.js";

const awaited: Way["awaited"] = ({ stop, targets }) => (stop === "targets" ? targets : []);

export const shared: Way = {
  endsWithField: true,
  awaited,
  traces: (settings) => [
    traceJob(settings.board, { stopAt: awaited(settings), markOnPop: settings.markOn === "pop" }),
  ],
  pathEnds: ({ targets }) => targets,
  targetDistance: (place, progress) => progress.distanceOf(progress.settings.targets[place] as Square),
  listing: ({ board }) => ({
    moves: searchMoves(board),
    reversed: board.originIs === "goal",
    allFound: [
      "bool allFound() {",
      `  ${FOR_TARGETS}`,
      "    if (dist[tx[k]][ty[k]] == -1) return false;",
      "  return true;",
      "}",
    ].join("\n"),
    race: [`bfs(${board.origin.join(", ")});`, `${FOR_TARGETS} printf("%d\\n", dist[tx[k]][ty[k]]);`],
  }),
  qualify: (distance) => distance,
};
