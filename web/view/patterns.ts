// Unreachable squares are hatched and walls are bricks, so neither depends on colour alone.
import { clamp } from "../model/square.js";
import type { Theme } from "./scene.js";

export type Pen = CanvasRenderingContext2D;

/** Paths in a tile 8 units wide. */
export const STROKES = { hatching: "M-1 5 5-1M3 9 9 3", bricks: "M0 2H8M0 6H8M2 2V6M6 6V8M6 0V2" };

export function blankPen(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;
}

/** A pattern of strokes in a square `side` CSS pixels wide, sharp at the pen's density. */
function pattern(
  pen: Pen,
  side: number,
  ground: string,
  ink: string,
  alpha: number,
  strokes: string,
): CanvasPattern {
  const pixels = Math.round(side * pen.getTransform().a);
  const tile = blankPen(pixels, pixels);
  tile.scale(pixels / 8, pixels / 8);
  tile.fillStyle = ground;
  tile.fillRect(0, 0, 8, 8);
  Object.assign(tile, { strokeStyle: ink, globalAlpha: alpha, lineWidth: 8 / side });
  tile.stroke(new Path2D(strokes));
  const made = pen.createPattern(tile.canvas, "repeat") as CanvasPattern;
  made.setTransform(new DOMMatrix().scale(1 / pen.getTransform().a));
  return made;
}

export const hatching = (pen: Pen, theme: Theme): CanvasPattern =>
  pattern(pen, 8, theme.background, theme.muted, 0.55, STROKES.hatching);

export const bricks = (pen: Pen, theme: Theme, cell: number): CanvasPattern =>
  pattern(pen, clamp(cell / 2, 8, 24), theme.wall, theme.background, 0.45, STROKES.bricks);
