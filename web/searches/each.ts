// One search from each target in turn, towards the goal.
import { traceJob } from "../engine/jobs.js";
import { type Square, targetName } from "../model/square.js";
import { FOR_TARGETS, type Way } from "./way.js";

export const each: Way = {
  endsWithField: false,
  awaited: ({ targets }) => targets,
  traces: ({ board, targets, stop, markOn }) =>
    targets.map((origin, side) =>
      traceJob(
        { ...board, origin, originIs: "start" },
        { stopAt: stop === "targets" ? [board.origin] : [], markOnPop: markOn === "pop", side },
      ),
    ),
  pathEnds: ({ board }) => [board.origin],
  // A target has its distance once its own search meets the goal.
  targetDistance(place, progress) {
    const { board, targets } = progress.settings;
    if (place === progress.side) return progress.distanceOf(board.origin);
    return place < progress.side ? progress.field.at(...(targets[place] as Square)) : undefined;
  },
  listing({ board }) {
    const goal = `dist[${board.origin.join("][")}]`;
    return {
      moves: board.piece.moves,
      reversed: false,
      allFound: `bool allFound() { return ${goal} != -1; }`,
      race: [`${FOR_TARGETS} {`, "  bfs(tx[k], ty[k]);", `  printf("%d\\n", ${goal});`, "}"],
    };
  },
  qualify: (distance, side, t) => t.inSearchOf(distance, targetName(side)),
};
