// An experiment is a setting of the board. The page puts the other way beside it.

import { type Attribute, type Attributes, DEFAULTS, PUZZLE_ATTRIBUTES } from "../../model/attributes.js";
import { readSettings, type Settings } from "../../model/settings.js";
import { formatSquares } from "../../model/square.js";
import type { PageText } from "../../text/index.js";
import { BREAKABLE, SWAMP } from "./ready.js";
import { isSameFigure, KNIGHT, RACE, slotOf, type Workspace, withBoard } from "./workspace.js";

export type Experiment =
  "mark" | "stop" | "search" | "order" | "meet" | "starts" | "heap" | "deque" | "astar";

interface ExperimentPair {
  board: Attributes;
  twin: Attributes;
  twinIsRight: boolean;
  /** Whether both searches spread from one start a layer at a time, so that the next layer can be predicted. */
  hasLayers?: boolean;
  /** Whether it has something to show on this board. */
  suits(settings: Settings): boolean;
  /** The line of each program that makes the difference: the board's, and its twin's. */
  lines(origin: string): [string, string];
}

const STOPS = "if (allFound()) return;";

const isPlain = ({ board }: Settings) => !board.costs;
const hasTarget = ({ targets, selected }: Settings) => targets.length > 0 || selected !== undefined;

export const EXPERIMENTS: Record<Experiment, ExperimentPair> = {
  mark: {
    board: { ...DEFAULTS, "mark-on": "pop", controls: "full", step: "3" },
    twin: { "mark-on": "push" },
    suits: isPlain,
    lines: () => ["if (seen[nx][ny]) continue;", "if (dist[nx][ny] != -1) continue;"],
    hasLayers: true,
    twinIsRight: true,
  },
  stop: {
    board: { ...RACE, stop: "targets" },
    twin: { stop: "end" },
    suits: hasTarget,
    lines: () => [STOPS, "while (!q.empty())"],
    hasLayers: true,
    twinIsRight: false,
  },
  search: {
    board: { ...RACE, stop: "targets", search: "each", view: "1,1 45,45" },
    twin: { search: "shared" },
    suits: ({ board, targets }) =>
      board.originIs === "goal" && board.origins.length === 1 && targets.length > 1 && !board.costs,
    lines: (goal) => ["bfs(tx[k], ty[k]);", `bfs(${goal});`],
    hasLayers: true,
    twinIsRight: true,
  },
  order: {
    board: {
      map: "S....../..##.../....#../.#...../.......",
      order: "stack",
      by: "square",
      controls: "full",
    },
    twin: { order: "queue" },
    suits: isPlain,
    lines: () => ["stack<pair<int, int> > q;", "queue<pair<int, int> > q;"],
    twinIsRight: true,
  },
  meet: {
    board: {
      rows: "15",
      cols: "23",
      start: "8,8",
      piece: "four",
      targets: "8,16",
      walls: "7,12 8,12 9,12",
      search: "meet",
    },
    twin: { search: "shared", stop: "targets" },
    suits: (settings) => isPlain(settings) && hasTarget(settings),
    lines: () => ["if (dist[nx][ny] != -1 && side[nx][ny] != s)", STOPS],
    twinIsRight: false,
  },
  starts: {
    board: { rows: "9", cols: "13", start: "2,2 2,11 5,7 8,3 8,12", piece: "four", search: "each" },
    twin: { search: "shared" },
    suits: ({ board }) => board.origins.length > 1 && !board.costs,
    lines: () => ["bfs(startX[k], startY[k]);", "q.push(make_pair(startX[k], startY[k]));"],
    twinIsRight: true,
  },
  heap: {
    board: { ...SWAMP, order: "queue", by: "square" },
    twin: { order: "heap" },
    suits: (settings) => !isPlain(settings),
    lines: () => ["queue<pair<int, int> > q;", "priority_queue<Entry> q;"],
    twinIsRight: true,
  },
  deque: {
    board: { ...BREAKABLE, order: "deque", by: "square" },
    twin: { order: "heap" },
    suits: ({ board }) => board.costs?.every((cost) => cost <= 1) === true,
    lines: () => ["deque<Entry> q;", "priority_queue<Entry> q;"],
    twinIsRight: false,
  },
  astar: {
    board: {
      ...SWAMP,
      map: [
        "................",
        "................",
        ".......~~~......",
        "......~~~~~.....",
        "...S..~~~~~..T..",
        "......~~~~......",
        "................",
        "................",
        "................",
      ].join("/"),
      search: "astar",
      by: "square",
    },
    twin: { search: "shared", stop: "targets", order: "heap" },
    suits: hasTarget,
    lines: () => ["d + h > o.d + o.h", "d > o.d"],
    twinIsRight: false,
  },
};

/** The experiment's second board, given its first. Both step by the same unit. */
export const twinOf = (name: Experiment, first: Attributes, { by }: Settings): Attributes => ({
  ...first,
  by,
  ...EXPERIMENTS[name].twin,
});

/** What the experiment calls its two boards. */
export function titlesOf(name: Experiment, t: PageText): [string, string] {
  const { right, other } = t.experiments[name];
  return EXPERIMENTS[name].twinIsRight ? [other, right] : [right, other];
}

export function experimentOf(workspace: Workspace, settings: Settings): Experiment | undefined {
  if (slotOf(workspace) !== "experiment") return undefined;
  const { markOn, order, search, board } = settings;
  if (markOn === "pop") return "mark";
  if (order === "stack") return "order";
  if (order === "deque") return "deque";
  if (order === "queue" && board.costs) return "heap";
  const each = board.origins.length > 1 ? "starts" : "search";
  return ({ shared: "stop", meet: "meet", astar: "astar", each } as const)[search];
}

const OF_THE_BOARD: Attribute[] = [...PUZZLE_ATTRIBUTES, "targets", "view", "step"];

/** Whether the Board view has anything but the knight that it began with. */
export const hasOwnBoard = ({ boards }: Workspace): boolean => !isSameFigure(boards.board, KNIGHT);

/** The changes that put an experiment on the Board view's own board, if it suits that. A selected square serves as a target. */
export function onOwnBoard({ boards }: Workspace, name: Experiment): Attributes | undefined {
  const { board: example, suits } = EXPERIMENTS[name];
  const settings = readSettings(boards.board);
  if (!suits(settings) || (settings.regions && name !== "order")) return undefined;
  const own: Attributes = Object.fromEntries(
    [...OF_THE_BOARD, "palette", "labels"].map((one) => [one, boards.board[one as Attribute]]),
  );
  const ends = settings.targets.length > 0 ? settings.targets : settings.selected ? [settings.selected] : [];
  const targets =
    suits === hasTarget || name === "meet"
      ? formatSquares(name === "stop" ? ends : ends.slice(0, 1))
      : own.targets;
  const changes = { ...own, targets, step: undefined };
  try {
    readSettings({ ...example, ...changes });
    return changes;
  } catch {
    return undefined;
  }
}

export function beginExperiment(workspace: Workspace, name: Experiment, changes: Attributes = {}): Workspace {
  const attributes = { ...EXPERIMENTS[name].board, ...changes };
  const mode = attributes.goal && !("goal" in changes) ? "race" : "board";
  const from = (slotOf(workspace) === "experiment" && workspace.experiment?.from) || workspace.mode;
  return withBoard({ ...workspace, mode, experiment: { mode, from } }, attributes);
}

export const endExperiment = (workspace: Workspace): Workspace => ({
  ...workspace,
  mode: workspace.experiment?.from ?? workspace.mode,
  experiment: undefined,
});
