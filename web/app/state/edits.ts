// Changes to a board that touch several attributes at once.

import type { Attributes } from "../../model/attributes.js";
import type { Board } from "../../model/board.js";
import type { Settings } from "../../model/settings.js";
import { contains, formatSquares, indexOf, nearestOn, type Size, type Square } from "../../model/square.js";
import { formatWalls } from "../../model/walls.js";

/** The walls of `from` that fit a board of this size. */
export function wallsWithin(from: Board, size: Size): Uint8Array | undefined {
  if (!from.walls) return undefined;
  const mask = new Uint8Array(size.rows * size.cols);
  for (let row = 0; row < Math.min(from.rows, size.rows); row++) {
    mask.set(
      from.walls.subarray(row * from.cols, row * from.cols + Math.min(from.cols, size.cols)),
      row * size.cols,
    );
  }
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
