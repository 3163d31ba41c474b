// What a reader can move on the board, and the attributes that say so.

import type { Attributes } from "../../model/attributes.js";
import { isWall } from "../../model/board.js";
import type { Settings } from "../../model/settings.js";
import { formatSquares, indexOf, isSame, type Square } from "../../model/square.js";
import type { Handle } from "../state/attention.js";

/** The pieces that may be moved, in the order that Enter visits them. */
export function piecesOf({ editable, board, targets }: Settings): Handle[] {
  return [
    ...(editable.includes(board.originIs) ? (["origin"] as const) : []),
    ...(editable.includes("targets") ? targets.keys() : []),
  ];
}

export function squareOf({ board, targets, selected }: Settings, handle: Handle): Square {
  return (
    (handle === "selection" ? selected : handle === "origin" ? undefined : targets[handle]) ?? board.origin
  );
}

/** The change that puts a handle on a square; none if a piece would stand on a wall. */
export function moveTo(settings: Settings, handle: Handle, square: Square): Attributes {
  const { board, targets } = settings;
  if (handle === "selection") return { selected: square.join() };
  if (isWall(board, square) || isSame(square, squareOf(settings, handle))) return {};
  if (handle === "origin") return { [board.originIs]: square.join() };
  return { targets: formatSquares(targets.map((target, place) => (place === handle ? square : target))) };
}

/** A new mask with a straight stroke of walls, or of floor. Squares with a piece on them stay open. */
export function stroke(
  { board, targets }: Settings,
  from: Square,
  to: Square,
  wall: boolean,
  brush: number,
): Uint8Array {
  const mask = board.walls?.slice() ?? new Uint8Array(board.rows * board.cols);
  const steps = Math.ceil(
    Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1) / Math.max(1, brush),
  );
  for (let step = 0; step <= steps; step++) {
    const along = (axis: 0 | 1) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    const [left, right] = [Math.max(1, along(1) - brush), Math.min(board.cols, along(1) + brush)];
    for (let row = Math.max(1, along(0) - brush); row <= Math.min(board.rows, along(0) + brush); row++) {
      mask.fill(Number(wall), indexOf(board, [row, left]), indexOf(board, [row, right]) + 1);
    }
  }
  for (const square of [board.origin, ...targets])
    mask[indexOf(board, square)] = Number(isWall(board, square) && wall);
  return mask;
}
