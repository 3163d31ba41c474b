// Where the board lies on a canvas, in CSS pixels.
import { type Corners, clamp, type Size, type Square } from "../model/square.js";
import type { Labels } from "./scene.js";

export type Point = readonly [x: number, y: number];

/** The part on show, in squares from the board's top left corner; it may end within a square. */
export interface Region {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

export const regionOf = (
  size: Size,
  [from, to]: Corners = [
    [1, 1],
    [size.rows, size.cols],
  ],
): Region => ({
  top: from[0] - 1,
  left: from[1] - 1,
  rows: to[0] - from[0] + 1,
  cols: to[1] - from[1] + 1,
});

/** A long strip is stretched to this thickness, or it would vanish. */
const THINNEST = 28;
const FEWEST_SQUARES = 3;

export class Viewport {
  /** The box that the squares on show fill. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly #room: Point;

  constructor(
    readonly size: Size,
    readonly region: Region,
    [width, height]: Point,
    labels: Labels,
    /** The size of the labels' type. */
    readonly em: number,
  ) {
    const pad = 0.7 * em;
    const left = labels === "none" ? pad : pad + (0.62 * String(size.rows).length + 0.3) * em;
    const top = labels === "grid" ? 1.8 * em : pad;
    const bottom = labels === "chess" ? 1.8 * em : pad;
    this.#room = [Math.max(1, width - left - pad), Math.max(1, height - top - bottom)];
    const cell = Math.min(this.#room[0] / region.cols, this.#room[1] / region.rows);
    this.cellWidth = Math.max(cell, Math.min(THINNEST, this.#room[0]) / region.cols);
    this.cellHeight = Math.max(cell, Math.min(THINNEST, this.#room[1]) / region.rows);
    this.width = this.cellWidth * region.cols;
    this.height = this.cellHeight * region.rows;
    this.x = Math.max(left, (width - this.width) / 2);
    this.y = top + (this.#room[1] - this.height) / 2;
  }

  get cell(): number {
    return Math.min(this.cellWidth, this.cellHeight);
  }

  get middle(): Point {
    return [this.x + this.width / 2, this.y + this.height / 2];
  }

  /** The first and the last square that show at all. */
  get corners(): Corners {
    const { top, left, rows, cols } = this.region;
    const slack = 1e-6;
    return [
      [Math.floor(top + slack) + 1, Math.floor(left + slack) + 1],
      [Math.ceil(top + rows - slack), Math.ceil(left + cols - slack)],
    ];
  }

  centreOf([row, col]: Square): Point {
    return [
      this.x + (col - 0.5 - this.region.left) * this.cellWidth,
      this.y + (row - 0.5 - this.region.top) * this.cellHeight,
    ];
  }

  /** May be off the board. */
  squareAt([x, y]: Point): Square {
    return [
      Math.floor((y - this.y) / this.cellHeight + this.region.top) + 1,
      Math.floor((x - this.x) / this.cellWidth + this.region.left) + 1,
    ];
  }

  shows([x, y]: Point): boolean {
    return x >= this.x && x < this.x + this.width && y >= this.y && y < this.y + this.height;
  }

  /** The region after zooming by `factor` while the spot under `from` moves to `to`. */
  moved(from: Point, to: Point, factor = 1): Region {
    const [roomWidth, roomHeight] = this.#room;
    const { size, region } = this;
    const whole = Math.min(roomWidth / size.cols, roomHeight / size.rows);
    const cell = clamp(
      this.cell * factor,
      whole,
      Math.max(this.cell, Math.min(roomWidth, roomHeight) / FEWEST_SQUARES),
    );
    const [rows, cols] =
      factor === 1
        ? [region.rows, region.cols]
        : [Math.min(size.rows, roomHeight / cell), Math.min(size.cols, roomWidth / cell)];
    const share = ([x, y]: Point): Point => [(x - this.x) / this.width, (y - this.y) / this.height];
    const [[fromX, fromY], [toX, toY]] = [share(from), share(to)];
    return {
      top: clamp(region.top + fromY * region.rows - toY * rows, 0, size.rows - rows),
      left: clamp(region.left + fromX * region.cols - toX * cols, 0, size.cols - cols),
      rows,
      cols,
    };
  }
}
