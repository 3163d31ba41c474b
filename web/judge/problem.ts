import type { Labels } from "../model/settings.js";
import { checkChoice } from "../model/values.js";
import { type Figure, FORMATS, type Format, type Task } from "./kinds/task.js";
import type { Input } from "./reading/input.js";

/** No format means the judge's own. */
export const checkFormat = (format: unknown): Format | undefined =>
  format === undefined || format === null ? undefined : checkChoice("format", format, FORMATS);

/** A judge's limits on a program, and on the side of a board. */
export interface Limits {
  seconds: number;
  megabytes: number;
  sides: readonly [least: number, most: number];
}

export const USUAL_LIMITS: Limits = { seconds: 1, megabytes: 128, sides: [1, 400] };

/** What a problem's file says. `Asked` is what its kind needs from an input. */
export interface Definition<Asked> {
  id: string;
  /** As its judge names it. */
  title: string;
  /** The input, in the judge's own letters. */
  form: string;
  sample: string;
  /** Inputs within the judge's limits that catch the known mistakes, smallest first. */
  tests: string[];
  /** The attribute of this name for the page's board. */
  editable?: string;
  /** How the problem names its squares, where that is not by row and column from 1. */
  labels?: Labels;
  /** Whether the judge has given up the layout that it once held outputs to. */
  takesAnySpacing?: boolean;
  /** Where they are not the usual ones. */
  limits?: Partial<Limits>;
  /** A legal input whose board is about `side` across. `upTo` draws a whole number from 1. */
  random?(upTo: (most: number) => number, side: number): string;
  /** One input that asks what these ask, one after the other. */
  join?(inputs: string[]): string;
  read(input: Input): Asked;
  /** The input that asks for this board, where one can: a link then brings its input along. */
  write?(figure: Figure): string;
}

export interface Problem extends Definition<Task> {
  limits: Limits;
  kind: "matrix" | "queries";
  /** The judge's own layout, where there is a choice. */
  format?: Format;
}
