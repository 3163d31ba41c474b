import type { Board } from "../model/board.js";
import type { Square } from "../model/square.js";
import { checkChoice } from "../model/values.js";
import type { Input } from "./reading/input.js";

export const FORMATS = ["padded", "spaced"] as const;
export type Format = (typeof FORMATS)[number];

/** No format means the judge's own. */
export const checkFormat = (format: unknown): Format | undefined =>
  format === undefined || format === null ? undefined : checkChoice("format", format, FORMATS);

/** The distance of one square on a board. */
export interface Query {
  board: Board;
  square: Square;
}

/** What an input asks for: every distance on one board, or a list of single ones. */
export type Task = Board | Query[];

export interface Problem {
  id: string;
  /** As its judge names it. */
  title: string;
  /** The input, in the judge's own letters. */
  form: string;
  sample: string;
  /** Inputs within the judge's limits that catch the known mistakes, smallest first. */
  tests: string[];
  /** The layout of a matrix; "spaced" if not given. */
  format?: Format;
  /** Whether its queries share one board, on which the page then shows them all. */
  together?: boolean;
  /** The attributes of these names for the page's board. */
  editable?: string;
  labels?: string;
  read(input: Input): Task;
  /** A line of output, where it is more than the number. */
  sentence?(query: Query, distance: number): string;
  /** The input that asks for this board, where one can: a link then brings its input along. */
  write?(board: Board, targets: readonly Square[]): string;
}
