// Changes to a board that touch several attributes at once.
import { type Attributes, PUZZLE_ATTRIBUTES } from "../../model/attributes.js";
import type { Board } from "../../model/board.js";
import { edited, readSettings, type Settings } from "../../model/settings.js";
import { contains, formatSquares, indexOf, nearestOn, type Size, type Square } from "../../model/square.js";
import { formatWalls } from "../../model/walls.js";
import type { Change } from "./store.js";
import { boardOf, withBoard } from "./workspace.js";

/** The walls of `from` that fit a board of this size. */
function wallsWithin(from: Board, size: Size): Uint8Array | undefined {
  if (!from.walls) return undefined;
  const mask = new Uint8Array(size.rows * size.cols);
  const width = Math.min(from.cols, size.cols);
  for (let row = 0; row < Math.min(from.rows, size.rows); row++)
    mask.set(from.walls.subarray(row * from.cols, row * from.cols + width), row * size.cols);
  return mask;
}

/** The text of these walls, less any that would bury a piece. */
export function wallsText(
  mask: Uint8Array | undefined,
  size: Size,
  pieces: readonly Square[],
): string | undefined {
  if (!mask) return undefined;
  for (const square of pieces) mask[indexOf(size, square)] = 0;
  return formatWalls(mask, size) || undefined;
}

/** Pieces that would fall off move to the edge, and the walls that fit stay. */
export function resized({ board, targets, selected }: Settings, size: Size): Attributes {
  if (size.rows === board.rows && size.cols === board.cols) return {};
  const origin = nearestOn(size, board.origin);
  const moved = targets.map((square) => nearestOn(size, square));
  return {
    rows: String(size.rows),
    cols: String(size.cols),
    [board.originIs]: origin.join(),
    targets: formatSquares(moved) || undefined,
    walls: wallsText(wallsWithin(board, size), size, [origin, ...moved]),
    selected: selected && contains(size, selected) ? selected.join() : undefined,
    view: undefined,
    range: undefined,
  };
}

/** An edit of the board whose search ends at `lastStep`. Predicting starts again on another puzzle. */
export const reshaping =
  (change: (settings: Settings) => Attributes, lastStep: number): Change =>
  (workspace) => {
    const settings = readSettings(boardOf(workspace));
    const { attributes, predict } = settings;
    const after = edited(attributes, change(settings), lastStep);
    const restarts = predict && PUZZLE_ATTRIBUTES.some((name) => after[name] !== attributes[name]);
    return withBoard(workspace, restarts ? { ...after, step: undefined } : after);
  };
