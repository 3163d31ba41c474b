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
