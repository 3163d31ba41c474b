// A field as CSV and as SVG. Both hold numbers and colours only, and no text of a user's.

import { isWall } from "../../model/board.js";
import type { Field } from "../../model/field.js";
import type { Settings } from "../../model/settings.js";
import { type Square, squareAt } from "../../model/square.js";
import { coloursOf, shadesOf } from "../../view/palette.js";
import { STROKES } from "../../view/patterns.js";

export const MOST_CSV_SQUARES = 4_000_000;
export const MOST_SVG_SQUARES = 40_000;

export const csvOf = ({ rows, cols, distances }: Field): string =>
  Array.from(
    { length: rows },
    (_, row) => `${distances.subarray(row * cols, (row + 1) * cols).join()}\r\n`,
  ).join("");

const CELL = 32;

export function svgOf(field: Field, { board, palette, regions, selected, targets }: Settings): string {
  const farthest = field.layers().length - 1;
  const shades = shadesOf(regions ? "regions" : palette, farthest);
  const centre = ([row, col]: Square) => [(col - 0.5) * CELL, (row - 0.5) * CELL] as const;
  const squares = Array.from(field.distances, (distance, index) => {
    const square = squareAt(field, index);
    const [x, y] = centre(square);
    const wall = isWall(board, square);
    const { fill, ink } =
      distance >= 0
        ? coloursOf(shades, distance)
        : { fill: `url(#${wall ? "wall" : "unreachable"})`, ink: "#000" };
    const number = wall ? "" : `<text x="${x}" y="${y + 4}" fill="${ink}">${distance}</text>`;
    return `<rect x="${x - 15.5}" y="${y - 15.5}" width="31" height="31" fill="${fill}"/>${number}`;
  });
  const paths = (selected ? [...targets, selected] : targets).map(
    (end) =>
      `<polyline points="${
        field
          .path(...end)
          ?.map(centre)
          .join(" ") ?? ""
      }" fill="none" stroke="#d01c3c" stroke-width="2" opacity=".8"/>`,
  );
  const [width, height] = [field.cols * CELL, field.rows * CELL];
  const ring = ([x, y]: readonly number[]) =>
    `<circle cx="${x}" cy="${y}" r="12" fill="none" stroke="#000" stroke-width="2"/>`;
  const pattern = (id: string, ground: string, ink: string, strokes: string) =>
    `<pattern id="${id}" width="8" height="8" patternUnits="userSpaceOnUse">` +
    `<path d="M0 0h8v8H0z" fill="${ground}"/><path d="${strokes}" stroke="${ink}" stroke-width=".7"/></pattern>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      `font-family="sans-serif" font-size="${farthest > 999 ? 9 : 13}" text-anchor="middle">`,
    pattern("unreachable", "#fff", "#9aa1ad", STROKES.hatching),
    pattern("wall", "#5b463c", "#b3a69f", STROKES.bricks),
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...squares,
    ...paths,
    ...board.origins.map(centre).map(ring),
    "</svg>\n",
  ].join("\n");
}
