import { quote } from "../model/error.js";
import type { Distances } from "../model/field.js";
import type { Square } from "../model/square.js";
import type { JudgeText } from "../text/index.js";
import { outputChunks } from "./answer.js";
import { type Cause, cause } from "./causes/cause.js";
import { diagnose } from "./causes/diagnose.js";
import type { Format, Task } from "./kinds/task.js";
import { type Difference, firstDifference } from "./layout.js";
import type { Output } from "./reading/output.js";
import { unwrap } from "./reading/pasted.js";
import { fieldOf } from "./search.js";

export interface Verdict {
  accepted: boolean;
  /** How many values differ or are missing. */
  wrong: number;
  /** In a matrix, the wrong square nearest the start; otherwise the earliest line. */
  first?: {
    /** Of the output, from 1. */
    line: number;
    /** In a matrix. */
    square?: Square;
    /** In a list of queries, from 1. */
    query?: number;
    expected: number;
    got: number | null;
    /** The proof of `expected`. */
    path: Square[] | null;
  };
  /** Under `strict`, where right values are laid out wrongly. */
  layout?: Difference;
  /** Most likely first; empty when nothing known explains it. */
  causes: { id: string; message: string }[];
}

/** A verdict with the evidence behind it, in no language yet. */
export interface Report extends Omit<Verdict, "causes"> {
  task: Task;
  right: Distances;
  got: Float64Array;
  causes: Cause[];
  heading?: string;
}

/** The line of a value, or for a missing one the line where the output breaks off. */
function lineOf({ lines }: Output, place: number, perLine: number, firstLine: number): number {
  const last = lines.at(-1);
  const onLastLine = Math.floor(place / perLine) === Math.floor((lines.length - 1) / perLine);
  return lines[place] ?? (last === undefined ? firstLine : last + Number(!onLastLine));
}

export async function examine(
  task: Task,
  outputText: string,
  { strict, format, signal }: { strict?: boolean; format?: Format; signal?: AbortSignal },
): Promise<Report> {
  const pasted = unwrap("output", outputText);
  const right = await task.solve(signal);
  const output = task.read(pasted, right);
  const got = output.values;

  let wrong = 0;
  let firstPlace = -1;
  for (let place = 0; place < right.length; place++) {
    if (got[place] === right[place]) continue;
    if (wrong++ === 0 || task.rank(place, right) < task.rank(firstPlace, right)) firstPlace = place;
  }

  const accepted = wrong === 0 && got.length === right.length && !output.noise && !output.misworded;
  const causes = accepted ? [] : await diagnose(task, { right, output, body: pasted.body }, signal);
  const report: Report = { accepted, wrong, causes, task, right, got, heading: pasted.heading };
  if (wrong > 0) {
    const { board, square, named } = task.locate(firstPlace);
    const value = got[firstPlace];
    report.first = {
      line: lineOf(output, firstPlace, task.perLine, pasted.firstLine),
      ...named,
      expected: right[firstPlace] as number,
      got: value !== undefined && Number.isFinite(value) ? value : null,
      path: (await fieldOf(board, signal)).path(...square),
    };
  }
  const layout =
    accepted && strict && firstDifference(pasted, [...outputChunks(task, right, format)].join(""));
  return layout
    ? { ...report, accepted: false, layout, causes: [cause("spacing", (t) => t.spacing)] }
    : report;
}

export function verdictOf(
  { task, right, got, heading, causes, ...verdict }: Report,
  text: JudgeText,
): Verdict {
  return { ...verdict, causes: causes.map(({ id, say }) => ({ id, message: say(text) })) };
}

/** The verdict in sentences: how much is wrong, where first, and the proof. */
export function findings(report: Report, t: JudgeText, chessName?: (square: Square) => string): string[] {
  const { wrong, first, right, got, causes, heading } = report;
  // Such text has no values to point at.
  if (/^(no-separator|source-code)$/.test(causes[0]?.id ?? "")) return [];
  const sentences = [wrong > 0 ? t.differ(wrong, right.length) : t.allRight(right.length)];
  if (got.length !== right.length) sentences.push(t.otherCount(got.length, right.length));
  if (heading) sentences.push(t.heading(quote(heading)));
  if (!first) return sentences;
  const where = first.square
    ? chessName
      ? t.atChessSquare(chessName(first.square), first.line)
      : t.atSquare(...first.square, first.line)
    : t.atQuery(first.query ?? 1, first.line);
  const stops = first.path?.map((square) => chessName?.(square) ?? square.join()) ?? [];
  const route = (stops.length > 12 ? [...stops.slice(0, 6), "…", ...stops.slice(-5)] : stops).join(" → ");
  sentences.push(t.shouldBe(where, first.expected, first.got));
  return first.expected === 0
    ? sentences
    : [...sentences, first.path ? t.proof(first.expected, route) : t.noPath];
}
