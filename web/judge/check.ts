import type { Distances } from "../model/field.js";
import type { Square } from "../model/square.js";
import type { JudgeText } from "../text/index.js";
import { outputChunks } from "./answer.js";
import { type Cause, cause } from "./causes/cause.js";
import { diagnose } from "./causes/diagnose.js";
import type { Format, Task } from "./kinds/task.js";
import { type Difference, firstDifference } from "./layout.js";
import type { Problem } from "./problem.js";
import type { Posed } from "./problems.js";
import { type Aside, readConsole, type Window } from "./reading/console.js";
import { isSameList, type Output, readVisible } from "./reading/output.js";
import { type Pasted, unwrap } from "./reading/pasted.js";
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
  problem: Problem;
  task: Task;
  right: Distances;
  got: Float64Array;
  causes: Cause[];
  heading?: string;
  /** The parts of a console window that were not taken for the output. */
  setAside: Aside[];
}

interface Rules {
  strict?: boolean;
  format?: Format;
  /** The output is a program's very own, so nothing that copying adds is forgiven. */
  raw?: boolean;
  signal?: AbortSignal;
}

/** What pasted text may have, and a judge does not accept. */
function strangeIn(body: string): Output["noise"] {
  const at = body.search(/,|[^\0-~]/);
  return at < 0 ? undefined : { line: body.slice(0, at).split("\n").length, text: body.charAt(at) };
}

/** The line of a value, or for a missing one the line where the output breaks off. */
function lineOf({ lines }: Output, place: number, perLine: number, firstLine: number): number {
  const last = lines.at(-1);
  const onLastLine = Math.floor(place / perLine) === Math.floor((lines.length - 1) / perLine);
  return lines[place] ?? (last === undefined ? firstLine : last + Number(!onLastLine));
}

export async function examine(
  { problem, input, task }: Posed,
  outputText: string,
  { strict, format, raw, signal }: Rules,
): Promise<Report> {
  const whole: Pasted = raw ? { body: outputText, firstLine: 1 } : unwrap("output", outputText);
  const right = await task.solve(signal);
  const isRight = (text: Pasted) => {
    const { values, noise, misworded } = task.read(text, right);
    return !noise && !misworded && isSameList(values, right);
  };
  const window: Window = raw
    ? { printed: whole, compact: whole, setAside: [] }
    : readConsole(whole, { input, perLine: task.perLine, isRight });
  const { printed: pasted, compact, setAside, exitCode } = window;
  const output = readVisible(pasted, (visible) => task.read(visible, right));
  if (raw) output.noise ??= strangeIn(outputText);
  const got = output.values;

  let wrong = 0;
  let firstPlace = -1;
  for (let place = 0; place < right.length; place++) {
    if (got[place] === right[place]) continue;
    if (wrong++ === 0 || task.rank(place, right) < task.rank(firstPlace, right)) firstPlace = place;
  }

  const accepted =
    wrong === 0 &&
    got.length === right.length &&
    !output.noise &&
    !output.misworded &&
    !output.invisible &&
    !exitCode;
  const causes = accepted ? [] : await diagnose(task, { right, output, body: pasted.body, exitCode }, signal);
  const report: Report = {
    accepted,
    wrong,
    causes,
    problem,
    task,
    right,
    got,
    heading: pasted.heading,
    setAside,
  };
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
    accepted && strict && firstDifference(compact, [...outputChunks(task, right, format)].join(""));
  return layout
    ? {
        ...report,
        accepted: false,
        layout,
        causes: [cause("spacing", (t) => (problem.takesAnySpacing ? t.spacingForgiven : t.spacing))],
      }
    : report;
}

export function verdictOf(
  { problem, task, right, got, heading, setAside, causes, ...verdict }: Report,
  text: JudgeText,
): Verdict {
  return { ...verdict, causes: causes.map(({ id, say }) => ({ id, message: say(text) })) };
}
