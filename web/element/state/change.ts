// Public types. They stand apart from those that need other packages.
import type { Square } from "../../model/square.js";

/** What the reader changed. */
export interface Change {
  /** The names of the attributes. */
  changed: string[];
  /** Present where the reader cancelled a search, which takes back the attributes that asked for it. */
  cancelled?: true;
}

/** One value that a program put on a square. */
export interface Write {
  square: Square;
  value: number;
}

/** What a board shows. */
export interface Drawing {
  /** Row-major: -1 for a wall or a square out of reach, and NaN where there is no number yet. */
  values: Float64Array;
  /** The least and the greatest value of the colour scale. */
  scale: [number, number];
  paths: Square[][];
  arrows: [from: Square, to: Square][];
  /** The squares that are outlined. */
  marks: Square[];
  notes: { square: Square; text: string }[];
}
