// Everything a picture of the board needs. The view draws it and keeps none of it.
import type { Values } from "../model/attributes.js";
import type { Size, Square } from "../model/square.js";
import type { GLYPHS } from "./glyphs.js";
import type { Palette } from "./palette.js";

/** Each is the custom property --leaper-NAME. */
export const COLOURS = [
  "background",
  "text",
  "muted",
  "accent",
  "square",
  "wall",
  "piece",
  "path",
  "mark",
] as const;
export type Colour = (typeof COLOURS)[number];
export type Theme = Record<Colour | "font", string>;

export type Labels = Values["labels"];

/** The squares themselves. While it stays the same object, its picture may be reused. */
export interface Ground extends Size {
  values: ArrayLike<number>;
  /** Larger values are not known yet. */
  upTo: number;
  /** Whether -1 means unreachable, and not merely not reached yet. */
  finished: boolean;
  farthest: number;
  palette: Palette;
  walls?: Uint8Array;
  /** Non-zero for a square to outline. */
  marked?: Uint8Array;
  /** The one distance to light up. */
  highlight?: number;
  /** After how many squares the piece's pattern of parities repeats. */
  period: number;
}

export interface Token {
  square: Square;
  face: keyof typeof GLYPHS | { letter: string };
}

export interface Arrow {
  from: Square;
  to: Square;
  colour: Colour;
  /** A move that was not made is dashed. */
  made: boolean;
}

export interface Sign {
  square: Square;
  shape: "outline" | "dashed" | "cross" | "dot";
  colour: Colour;
}

export interface Scene {
  ground: Ground;
  labels: Labels;
  /** Whether a piece is being dragged, when speed matters more than detail. */
  moving: boolean;
  /** Row-major: the square that each one's arrow points to, or -1. */
  tree?: Int32Array;
  paths: (readonly Square[])[];
  arrows: Arrow[];
  signs: Sign[];
  tokens: Token[];
}
