// A student's output, lined up with the right one.
import type { Distances } from "../../model/field.js";
import type { Square } from "../../model/square.js";
import { tidy } from "../../model/values.js";
import type { Cause } from "../causes/cause.js";
import { isInteger, type Pasted, Words } from "./pasted.js";

export interface Stray {
  line: number;
  text: string;
}

/** A printed path, as far as it keeps the rules and one step more. */
export interface Route {
  walked: Square[];
  brokenAt?: Square;
  /** What is wrong with it, whatever its length. */
  causes: Cause[];
}

export interface Output {
  /** NaN stands for a word that is no number. */
  values: Float64Array;
  /** The line of each value. */
  lines: Int32Array;
  /** The first text that had to be set aside for the values to line up. */
  noise?: Stray;
  /** The first word that departs from the problem's sentence. */
  misworded?: Stray & { due: string };
  /** The first character that cannot be seen, and was read as a space. */
  invisible?: Stray;
  route?: Route;
}

const INVISIBLE = /[^\P{Cc}\t-\r]/gu;

/** So many more values than are due come from a loop that never ends. */
export const isEndless = (values: number, due: number): boolean => values > 20 * due + 5000;

/** Reads past control characters, such as the NUL that ends a C string, and notes the first. */
export function readVisible(pasted: Pasted, read: (pasted: Pasted) => Output): Output {
  const at = pasted.body.search(INVISIBLE);
  if (at < 0) return read(pasted);
  const line = pasted.firstLine + pasted.body.slice(0, at).split("\n").length - 1;
  const invisible = { line, text: pasted.body.charAt(at) };
  return { ...read({ ...pasted, body: pasted.body.replace(INVISIBLE, " ") }), invisible };
}

function readWords(pasted: Pasted, keep: (word: string, line: number) => boolean = () => true): Output {
  const room = Math.ceil(pasted.body.length / 2);
  const values = new Float64Array(room);
  const lines = new Int32Array(room);
  const words = new Words(pasted);
  let count = 0;
  for (let word = words.next(); word !== undefined; word = words.next()) {
    if (!keep(word, words.line)) continue;
    values[count] = isInteger(word) ? Number(word) : Number.NaN;
    lines[count++] = words.line;
  }
  return { values: values.subarray(0, count), lines: lines.subarray(0, count) };
}

export const isSameList = (a: ArrayLike<number>, b: Distances): boolean =>
  a.length === b.length && b.every((value, place) => value === a[place]);

/** Reads only what `clean` leaves of each line, and notes the first line that it changed. */
function readCleaned(pasted: Pasted, clean: (line: string) => string): Output {
  let noise: Stray | undefined;
  const lines = tidy(pasted.body)
    .split("\n")
    .map((line, index) => {
      const kept = line.trim() === "" ? line : clean(line);
      if (kept !== line)
        noise ??= { line: pasted.firstLine + index, text: line.slice(0, line.length - kept.length).trim() };
      return kept;
    });
  return { ...readWords({ ...pasted, body: lines.join("\n") }), noise };
}

/** What follows a prompt, which ends in something that no number has. */
function afterPrompt(line: string): string {
  let start = line.length;
  while (start > 0 && /[-\d\s]/.test(line[start - 1] as string)) start--;
  return line.slice(start);
}

/** The judge's word for "no way" becomes -1, and a -1 that was printed in its place becomes no number. */
export const withWordAsNumber = (pasted: Pasted, noWay: string): Pasted => ({
  ...pasted,
  body: tidy(pasted.body).replace(/\S+/g, (word) => (word === noWay ? "-1" : word === "-1" ? "(-1)" : word)),
});

export function readNumbers(pasted: Pasted, right: Distances, perLine: number): Output {
  const plain = readWords(pasted);
  const hasWords = plain.values.some(Number.isNaN);
  if (!hasWords && (plain.values.length <= right.length || isEndless(plain.values.length, right.length)))
    return plain;

  const ifRow = (line: string) => {
    const words = line.split(/[\s,]+/).filter(Boolean);
    return words.length === perLine && words.every(isInteger) ? line : "";
  };
  let fitting = plain.values.length === right.length ? plain : undefined;
  for (const clean of [ifRow, (line: string) => ifRow(afterPrompt(line)), afterPrompt]) {
    const output = readCleaned(pasted, clean);
    if (isSameList(output.values, right)) return output;
    if (output.values.length === right.length) fitting ??= output;
  }
  return withinExtraValues(pasted, plain, right, perLine) ?? fitting ?? plain;
}

/** The whole right answer, with other values before or after it. A matrix must have its lines to itself. */
function withinExtraValues(
  pasted: Pasted,
  { values, lines }: Output,
  right: Distances,
  perLine: number,
): Output | undefined {
  const extra = values.length - right.length;
  const isApart = (at: number) => perLine === 1 || lines[at] !== lines[at - 1];
  const starts = [0, extra].filter(
    (at) =>
      extra > 0 && isApart(at || right.length) && isSameList(values.subarray(at, at + right.length), right),
  );
  const [start] = starts;
  // A matrix at both ends is printed twice, which has its own explanation.
  if (start === undefined || (perLine > 1 && starts.length > 1)) return undefined;
  const stray = start === 0 ? right.length : 0;
  const line = lines[stray] as number;
  const text =
    perLine === 1 && !Number.isNaN(values[stray])
      ? String(values[stray])
      : pasted.body.split("\n")[line - pasted.firstLine];
  return {
    values: values.subarray(start, start + right.length),
    lines: lines.subarray(start, start + right.length),
    noise: { line, text: text?.trim() ?? "" },
  };
}

/** The line that should carry this value, at this place of the output. */
type Sentence = (place: number, value: number) => string;

function matchSentences(pasted: Pasted, count: number, sentence: Sentence): Output {
  const output = readWords(pasted, isInteger);
  const words = new Words(pasted);
  for (const [place, value] of output.values.subarray(0, count).entries()) {
    for (const due of sentence(place, value).split(" ")) {
      const word = words.next();
      if (word !== due) return { ...output, misworded: { line: words.line, text: word ?? "", due } };
    }
  }
  const surplus = words.next();
  return surplus === undefined ? output : { ...output, noise: { line: words.line, text: surplus } };
}

export function readSentences(pasted: Pasted, right: Distances, sentence: Sentence): Output {
  const output = matchSentences(pasted, right.length, sentence);
  if (!output.misworded) return output;
  // Perhaps the sentences are right, with other text among them.
  const opening = sentence(0, 0).split(" ", 2).join(" ");
  const fromOpening = (line: string) => (line.includes(opening) ? line.slice(line.indexOf(opening)) : "");
  const body = tidy(pasted.body).split("\n").map(fromOpening).join("\n");
  const cleaned = matchSentences({ ...pasted, body }, right.length, sentence);
  const fits = !cleaned.misworded && cleaned.values.length === right.length;
  return fits ? { ...cleaned, noise: readCleaned(pasted, fromOpening).noise } : output;
}
