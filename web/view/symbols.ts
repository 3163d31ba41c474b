// The symbols that lie on the squares: paths, moves tried, signs and pieces.
import { indexOf, type Square, squareAt } from "../model/square.js";
import { GLYPHS } from "./glyphs.js";
import type { Pen } from "./patterns.js";
import type { Arrow, Scene, Sign, Theme, Token } from "./scene.js";
import type { Point, Viewport } from "./viewport.js";

export const tokenRadius = (view: Viewport): number => Math.max(view.em * 1.05, view.cell * 0.41);

/** A line with an edge, so that it shows on every colour of the palette. */
function strokeCased(pen: Pen, shape: Path2D, width: number, colour: string, casing: string): void {
  Object.assign(pen, { lineWidth: width + 2, strokeStyle: casing });
  pen.stroke(shape);
  Object.assign(pen, { lineWidth: width, strokeStyle: colour });
  pen.stroke(shape);
}

/** Browsers draw lines of one device pixel many times faster than any wider. A second, set off, is the edge. */
function strokeHairline(pen: Pen, shape: Path2D, colour: string, casing: string): void {
  const pixel = 1 / pen.getTransform().a;
  Object.assign(pen, { lineWidth: pixel, strokeStyle: casing });
  pen.save();
  pen.translate(pixel, -pixel);
  pen.stroke(shape);
  pen.restore();
  pen.strokeStyle = colour;
  pen.stroke(shape);
}

/** The line between two centres, less `gap` at each end, and its direction. */
function between([x0, y0]: Point, [x1, y1]: Point, gap: number): [Point, Point, number] {
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const [dx, dy] = [Math.cos(angle) * gap, Math.sin(angle) * gap];
  return [[x0 + dx, y0 + dy], [x1 - dx, y1 - dy], angle];
}

const lineWidth = (view: Viewport) => Math.max(2, view.cell / 20);

function pathShape(view: Viewport, squares: readonly Square[]): Path2D {
  const shape = new Path2D();
  // Where numbers show, the path rings them and does not cross them.
  const ring = view.cell >= 22 ? view.cell * 0.38 : 0;
  let last: Point | undefined;
  for (const square of squares) {
    const point = view.centreOf(square);
    if (!ring) {
      if (last && Math.hypot(point[0] - last[0], point[1] - last[1]) < 2) continue;
      shape.lineTo(...point);
    } else if (view.shows(point) || (last && view.shows(last))) {
      shape.moveTo(point[0] + ring, point[1]);
      shape.arc(...point, ring, 0, 2 * Math.PI);
      const [from, to] = between(last ?? point, point, last ? ring : 0);
      shape.moveTo(...from);
      shape.lineTo(...to);
    }
    last = point;
  }
  return shape;
}

function addArrow(shape: Path2D, [start, [x, y], angle]: ReturnType<typeof between>, head: number): void {
  shape.moveTo(...start);
  shape.lineTo(x, y);
  for (const turn of head > 0 ? [-0.5, 0.5] : []) {
    shape.moveTo(x, y);
    shape.lineTo(x - head * Math.cos(angle + turn), y - head * Math.sin(angle + turn));
  }
}

function paintArrow(pen: Pen, view: Viewport, theme: Theme, { from, to, colour, made, dashed }: Arrow): void {
  const width = lineWidth(view);
  const shape = new Path2D();
  const line = between(view.centreOf(from), view.centreOf(to), view.cell * (made ? 0.3 : 0.45));
  addArrow(shape, line, made && view.cell > 10 ? 3.5 * width : 0);
  pen.setLineDash(made ? (dashed ? [3.5 * width, 2.5 * width] : []) : [width, 2.5 * width]);
  strokeCased(pen, shape, made ? width : width * 0.6, theme[colour], made ? theme.background : "transparent");
  pen.setLineDash([]);
}

/** Smaller squares have no room for an arrow. */
const SMALLEST_WITH_TREE = 14;

/** In pixels: what all arrows may measure beyond four squares each, and still be quick to draw at full width. */
const MOST_OVERHANG = 200_000;

function paintWeb(pen: Pen, view: Viewport, theme: Theme, web: Scene["web"]): void {
  const shape = new Path2D();
  const [gap, head] = view.cell >= SMALLEST_WITH_TREE ? [view.cell * 0.32, view.cell * 0.15] : [0, 0];
  let overhang = 0;
  for (const [from, to] of web) {
    addArrow(shape, between(view.centreOf(from), view.centreOf(to), gap), head);
    overhang += view.cell * Math.max(0, Math.hypot(to[0] - from[0], to[1] - from[1]) - 4);
  }
  if (overhang > MOST_OVERHANG) strokeHairline(pen, shape, theme.path, theme.piece);
  else strokeCased(pen, shape, Math.max(1.25, view.cell / 28), theme.path, theme.piece);
}

/** The arrows to parents that are in view. */
function branchesOf(view: Viewport, tree: NonNullable<Scene["tree"]>, paths: Scene["paths"]): Scene["web"] {
  // A path is drawn along its squares' arrows, which would only blur it.
  const onPaths = new Set(paths.flat().map((square) => indexOf(view.size, square)));
  const branches: Scene["web"] = [];
  const [[top, left], [bottom, right]] = view.corners;
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      const parent = tree(indexOf(view.size, [row, col]));
      if (parent < 0 || (onPaths.has(parent) && onPaths.has(indexOf(view.size, [row, col])))) continue;
      branches.push([[row, col], squareAt(view.size, parent)]);
    }
  }
  return branches;
}

function paintSign(pen: Pen, view: Viewport, theme: Theme, { square, shape, colour }: Sign): void {
  const [x, y] = view.centreOf(square);
  if (!view.shows([x, y])) return;
  const width = lineWidth(view);
  const half = Math.max(4, view.cell / 2 - width);
  const arm = half / 2;
  const outline = new Path2D(
    shape === "cross" ? `M${x - arm} ${y - arm}l${half} ${half}m0 ${-half}l${-half} ${half}` : "",
  );
  if (shape === "dot") outline.arc(x + half * 0.66, y - half * 0.66, width / 2, 0, 2 * Math.PI);
  else if (shape !== "cross") outline.roundRect(x - half, y - half, 2 * half, 2 * half, half / 6);
  pen.setLineDash(shape === "dashed" ? [width, 2.5 * width] : []);
  strokeCased(pen, outline, width * (shape === "dot" ? 1.6 : 1.2), theme[colour], theme.background);
  pen.setLineDash([]);
}

function paintToken(pen: Pen, view: Viewport, theme: Theme, { square, face }: Token): void {
  const centre = view.centreOf(square);
  if (!view.shows(centre)) return;
  const scale = tokenRadius(view) / 50;
  pen.save();
  pen.translate(...centre);
  pen.scale(scale, scale);
  pen.beginPath();
  pen.arc(0, 0, 50, 0, 2 * Math.PI);
  Object.assign(pen, {
    fillStyle: theme.piece,
    strokeStyle: theme.path,
    lineWidth: Math.max(5, 1.5 / scale),
  });
  pen.fill();
  pen.stroke();
  pen.fillStyle = theme.path;
  if (typeof face === "string") {
    pen.scale(0.9, 0.9);
    pen.translate(-49, -49);
    pen.fill(new Path2D(GLYPHS[face]), "evenodd");
  } else {
    pen.font = `700 58px ${theme.font}`;
    pen.fillText(face.letter, 0, 4);
  }
  pen.restore();
}

export function paintLines(pen: Pen, view: Viewport, scene: Scene, theme: Theme): void {
  pen.lineCap = pen.lineJoin = "round";
  if (scene.tree && view.cell >= SMALLEST_WITH_TREE)
    paintWeb(pen, view, theme, branchesOf(view, scene.tree, scene.paths));
  paintWeb(pen, view, theme, scene.web);
  for (const squares of scene.paths) {
    strokeCased(pen, pathShape(view, squares), lineWidth(view), theme.path, theme.piece);
  }
  for (const arrow of scene.arrows) paintArrow(pen, view, theme, arrow);
  for (const sign of scene.signs) {
    if (sign.shape !== "dot" || view.cell >= 14) paintSign(pen, view, theme, sign);
  }
}

export function paintTokens(pen: Pen, view: Viewport, scene: Scene, theme: Theme): void {
  for (const token of scene.tokens) paintToken(pen, view, theme, token);
}
