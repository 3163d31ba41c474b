import { fileName } from "../model/square.js";
import { paintOverview } from "./overview.js";
import type { Pen } from "./patterns.js";
import type { Scene, Theme } from "./scene.js";
import { paintSquares } from "./squares.js";
import { paintLines, paintTokens } from "./symbols.js";
import { paintTag } from "./tags.js";
import { roundUp, type Viewport } from "./viewport.js";

/** From this many CSS pixels up, squares are drawn one by one. */
const CLOSE_UP = 11;

/** The round numbers from `first` to `last` that are at least `apart` from each other. */
function* ticks(first: number, last: number, apart: number): Generator<number> {
  const step = roundUp(apart);
  if (first === 1 && step - 1 >= apart) yield 1;
  for (let tick = Math.ceil(first / step) * step; tick <= last; tick += step) yield tick;
}

function paintLabels(pen: Pen, view: Viewport, { labels, ground }: Scene, theme: Theme): void {
  const { em, overhang } = view;
  const chess = labels === "chess";
  const shift = labels === "zero" ? 1 : 0;
  const [[top, left], [bottom, right]] = view.corners;
  Object.assign(pen, { font: `${em}px ${theme.font}`, fillStyle: theme.muted });
  for (const number of ticks(
    left - shift,
    right - shift,
    (em * (0.7 * String(right).length + 0.8)) / view.cellWidth,
  )) {
    const [x] = view.centreOf([1, number + shift]);
    const text = chess ? fileName(number) : String(number);
    const fits = x + pen.measureText(text).width / 2 <= pen.canvas.width / pen.getTransform().a;
    if (fits && view.shows([x, view.y]))
      pen.fillText(
        text,
        x,
        chess ? view.y + view.height + overhang + 0.9 * em : view.y - overhang - 0.8 * em,
      );
  }
  pen.textAlign = "right";
  const [least, most] = chess
    ? [ground.rows + 1 - bottom, ground.rows + 1 - top]
    : [top - shift, bottom - shift];
  for (const number of ticks(least, most, (em * (view.cell < CLOSE_UP ? 2.6 : 1.5)) / view.cellHeight)) {
    const [, y] = view.centreOf([chess ? ground.rows + 1 - number : number + shift, 1]);
    if (view.shows([view.x, y])) pen.fillText(String(number), view.x - overhang - 0.5 * em, y);
  }
}

/** Paints a whole canvas, at `density` of its pixels to one CSS pixel. */
export function paint(pen: Pen, density: number, view: Viewport, scene: Scene, theme: Theme): void {
  pen.save();
  pen.fillStyle = theme.background;
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(density, density);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });

  pen.save();
  pen.beginPath();
  pen.rect(view.x, view.y, view.width, view.height);
  pen.clip();
  (view.cell >= CLOSE_UP ? paintSquares : paintOverview)(pen, view, scene, theme);
  paintLines(pen, view, scene, theme);
  pen.restore();

  pen.save();
  if (scene.labels !== "none") paintLabels(pen, view, scene, theme);
  pen.restore();
  paintTokens(pen, view, scene, theme);
  for (const tag of scene.notes) paintTag(pen, view, scene, theme, tag);
  pen.restore();
}
