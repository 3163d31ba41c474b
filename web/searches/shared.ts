// One search from the starts, or back from the goals, serves every target.
import { traceJob } from "../engine/jobs.js";
import { originOf, searchMoves } from "../model/board.js";
import type { Square } from "../model/square.js";
import { keepsParents, lines, present, printMatrix, startsOf } from "./cpp.js";
import {
  asksTargets,
  bfs,
  bfsGlobals,
  FOR_TARGETS,
  printPath,
  printTargets,
  READ_TARGETS,
} from "./cpp-outwards.js";
import { habitsOf, type Way } from "./way.js";

export const awaited: Way["awaited"] = ({ stop, targets }) => (stop === "targets" ? targets : []);

export const shared: Way = {
  endsWithField: true,
  awaited,
  traces: (settings) => [traceJob(settings.board, { ...habitsOf(settings), stopAt: awaited(settings) })],
  pathEnds: ({ targets }) => targets,
  targetDistance: (place, progress) => progress.distanceOf(progress.settings.targets[place] as Square),
  listing(settings, t) {
    const { board, targets, selected, attributes } = settings;
    const [isRace, fromAll, origin] = [asksTargets(settings), board.origins.length > 1, originOf(board)];
    // With one start and no map it reads P1443's input, so that a copied program passes there.
    const readsSize = !isRace && !fromAll && attributes.map === undefined;
    const search = readsSize
      ? ["int x, y;", 'if (scanf("%d %d %d %d", &n, &m, &x, &y) != 4) return 1;', "bfs(x, y);"]
      : [`bfs(${fromAll ? "" : origin.join(", ")});`];
    const ends = targets.length > 0 ? targets : present([selected]);
    const paths = isRace
      ? [`${FOR_TARGETS} printPath(tx[k], ty[k]), puts("");`]
      : ends.map((end) => `printPath(${end.join(", ")}), puts("");`);
    return {
      tables: [searchMoves(board)],
      reversed: board.originIs === "goal",
      readsSize,
      input: isRace ? targets.flat() : readsSize ? [board.rows, board.cols, ...origin] : undefined,
      globals: present([fromAll && startsOf(settings), ...bfsGlobals(settings)]),
      search: lines(bfs(settings, t, fromAll), keepsParents(settings) && lines(" ", printPath(settings))),
      main: [
        ...(isRace
          ? [...READ_TARGETS, ...search, printTargets("dist")]
          : [...search, ...printMatrix("dist")]),
        ...(keepsParents(settings) ? paths : []),
      ],
    };
  },
};
