// Attributes that have been read, and found to agree with one another.
import { type Attributes, differences, PUZZLE_ATTRIBUTES, readValues, type Values } from "./attributes.js";
import { type Board, isWall, readPuzzle } from "./board.js";
import { fault } from "./error.js";
import { MAX_TARGETS } from "./limits.js";
import { isOn } from "./notations.js";
import { chessName, onWall, type Size, type Square } from "./square.js";
import { numberOrText } from "./values.js";

export interface Settings extends Omit<Values, "rows" | "cols" | "start" | "goal" | "piece" | "walls"> {
  /** What these settings were read from. */
  attributes: Attributes;
  board: Board;
}

/** Whether the search departs from the usual one, and so is there to be compared with it. */
export const isExperiment = ({ markOn, stop, search }: Settings): boolean =>
  markOn === "pop" || stop === "targets" || search === "each";

export type Labels = Settings["labels"];

/** A square as the board's labels name it. */
export function squareName({ labels, board }: { labels: Labels; board: Size }, square: Square): string {
  if (labels === "chess") return chessName(board, square);
  return labels === "zero" ? `${square[0] - 1},${square[1] - 1}` : square.join();
}

function checkExperiment({ board, targets, stop, search }: Settings): void {
  if (targets.length > MAX_TARGETS)
    throw fault("too-large", (t) => t.tooManyTargets(MAX_TARGETS), { field: "targets" });
  if (stop === "targets" && targets.length === 0) {
    throw fault("bad-option", (t) => t.needsTargets('stop="targets"'), { field: "stop" });
  }
  if (search === "shared") return;
  const lacks = board.originIs !== "goal" ? "needsGoal" : targets.length === 0 ? "needsTargets" : undefined;
  if (lacks) throw fault("bad-option", (t) => t[lacks]('search="each"'), { field: "search" });
  const walled = targets.find((target) => isWall(board, target));
  if (walled) throw onWall("targets", walled, board);
}

export function readSettings(attributes: Attributes): Settings {
  const { rows, cols, start, goal, piece, walls, ...values } = readValues(attributes);
  const board = readPuzzle({ rows, cols, start, goal, piece, walls });
  // What the reader predicts is a layer.
  const settings = { ...values, attributes, board, by: values.predict ? "layer" : values.by } as const;
  checkExperiment(settings);
  return settings;
}

/**
 * The attributes after an edit of a board whose search ends at `lastStep`. A search in mid-play
 * goes on from its step; one that was stepped to its end stays there, however long the new one is.
 */
export function edited(before: Attributes, change: Attributes, lastStep: number): Attributes {
  const after = { ...before, ...change };
  const changed = differences(before, after);
  const searchesAnew = changed.some((name) => name === "targets" || PUZZLE_ATTRIBUTES.includes(name));
  if (!searchesAnew || changed.includes("step") || before.step === undefined) return after;
  // With no step a prediction stands at its first, so it is never "finished".
  const finished = !isOn(before.predict) && Number(numberOrText(before.step)) >= lastStep;
  return finished ? { ...after, step: undefined } : after;
}
