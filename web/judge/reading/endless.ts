// The output of a loop that never ends is as long as its reader lets it be, so only its two ends are read.
import { Words } from "./pasted.js";

/** So many more values than are due come from a loop that never ends. */
export const isEndless = (values: number, due: number): boolean => values > 20 * due + 5000;

/** A shorter output is read whole, whatever it holds. */
const SURELY_READ = 2 ** 18;
const SAMPLE = SURELY_READ / 4;
/** No padding or sentence gives a value more characters than this. */
const WIDEST_VALUE = 240;
/** Room at either end for a heading, or a console's closing lines. */
const MARGIN = 2000;

export interface Due {
  values: number;
  /** The characters that one of them takes. */
  width: number;
  /** A console echoes it. */
  input: string;
}

function isOverlong(text: string, { values, input }: Due): boolean {
  const surplus = text.trimEnd().length - SURELY_READ - 2 * input.length;
  if (surplus <= 0 || surplus > WIDEST_VALUE * values) return surplus > 0;
  const words = new Words({ body: text.slice(surplus / 2, surplus / 2 + SAMPLE), firstLine: 1 });
  let sampled = 0;
  while (words.advance()) sampled++;
  return isEndless((sampled * surplus) / SAMPLE, values);
}

/** The first and last lines of an output that is far too long: enough for the right one to stand in either. */
export function abridged(text: string, due: Due): string | undefined {
  if (!isOverlong(text, due)) return undefined;
  const length = Math.min(MARGIN + due.values * due.width, text.length / 2);
  const [head, tail] = [text.slice(0, length), text.slice(-length)];
  return `${head.slice(0, head.lastIndexOf("\n") + 1) || `${head}\n`}${tail.slice(tail.indexOf("\n") + 1)}`;
}
