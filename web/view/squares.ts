// The board from close up: each square on its own, with its number where that fits.
import { indexOf, type Square } from "../model/square.js";
import { coloursOf, shadesOf } from "./palette.js";
import { bricks, hatching, type Pen } from "./patterns.js";
import { type Scene, spell, type Theme } from "./scene.js";
import type { Viewport } from "./viewport.js";

const SMALLEST_TYPE = 9;

export function paintSquares(pen: Pen, view: Viewport, { ground }: Scene, theme: Theme): void {
  const { values, walls, marked, upTo, finished, highlight } = ground;
  const { cell } = view;
  const shades = shadesOf(ground.palette, ground);
  const wall = walls && bricks(pen, theme, cell);
  const hatch = hatching(pen, theme);
  const density = pen.getTransform().a;
  const snap = (value: number) => Math.round(value * density) / density;
  const gap = Math.max(1 / density, snap(Math.min(3, cell / 24)));
  const typeFor = (digits: number) => Math.min(cell * 0.44, 8 + cell * 0.26, (cell * 1.25) / digits);
  const usualDigits = String(Math.round(ground.farthest)).length;
  const numbered = ground.numbered && cell >= 15 && typeFor(usualDigits) >= SMALLEST_TYPE - 1.5;
  const inks = new Map<number, ReturnType<typeof coloursOf>>();
  let font = "";

  const [[top, left], [bottom, right]] = view.corners;
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      const square: Square = [row, col];
      const index = indexOf(ground, square);
      const value = values[index] ?? Number.NaN;
      const [x, y] = view.centreOf(square);
      const [x0, y0] = [snap(x - view.cellWidth / 2), snap(y - view.cellHeight / 2)];
      const [width, height] = [
        snap(x + view.cellWidth / 2) - x0 - gap,
        snap(y + view.cellHeight / 2) - y0 - gap,
      ];

      let ink: string | undefined;
      pen.globalAlpha = highlight === undefined || value === highlight ? 1 : 0.22;
      if (wall && walls[index]) {
        pen.fillStyle = wall;
      } else if (value >= 0 && value <= upTo) {
        const colours = inks.get(value) ?? coloursOf(shades, value, theme.text);
        inks.set(value, colours);
        pen.fillStyle = colours.fill;
        ink = pen.globalAlpha < 1 ? theme.text : colours.ink;
      } else if (value < 0 && finished) {
        pen.fillStyle = hatch;
        ink = theme.text;
      } else {
        pen.fillStyle = theme.square;
        pen.globalAlpha = (row + col) % 2 ? 1 : 0.55;
        if (Number.isNaN(value)) ink = theme.text;
      }
      pen.beginPath();
      pen.roundRect(x0, y0, width, height, cell < 20 ? 0 : cell / 12);
      pen.fill();

      if (marked?.[index]) {
        const line = Math.max(1.5, cell / 16);
        pen.globalAlpha = 1;
        for (const [colour, inset] of [
          [theme.background, line],
          [theme.mark, line / 2],
        ] as const) {
          Object.assign(pen, { strokeStyle: colour, lineWidth: line });
          pen.strokeRect(x0 + inset, y0 + inset, width - 2 * inset, height - 2 * inset);
        }
      }
      if (!ink || !numbered) continue;
      const text = spell(value);
      const wanted = `600 ${Math.max(SMALLEST_TYPE, typeFor(Math.max(usualDigits, text.length)))}px ${theme.font}`;
      if (font !== wanted) pen.font = font = wanted;
      pen.fillStyle = ink;
      pen.fillText(text, x0 + width / 2, y0 + height / 2 + cell * 0.025, width - 2);
    }
  }
  pen.globalAlpha = 1;
}
