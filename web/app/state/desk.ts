// What Answer and Check share: the chosen problem, its options, and the student's texts.
import type { Format, Task } from "../../judge/kinds/task.js";
import type { Problem } from "../../judge/problem.js";
import { problemNamed, readTask } from "../../judge/problems.js";

/** Who made an input: Leaper, the student, or a link or a drag, whose board it was written from. */
export type Source = "sample" | "typed" | "written";

export interface Texts {
  input: string;
  source: Source;
  output: string;
}

/** One problem's texts and options. */
export interface Sheet extends Texts {
  /** The input, read; or why it could not be. */
  task?: Task;
  error?: unknown;
  /** Which of the input's boards is on show, from 0. */
  figure: number;
  /** Whether an empty output is to be checked as it is. */
  checksEmpty: boolean;
  format?: Format;
  /** The student's texts that a link or a drag put aside. */
  displaced?: Texts;
}

export interface Desk {
  problem: string;
  strict: boolean;
  sheets: Readonly<Record<string, Sheet>>;
  /** Counts the links and drags that brought an input. Back undoes those, and nothing that was typed. */
  arrivals: number;
}

export const problemOf = (desk: Desk): Problem => problemNamed(desk.problem);

export const sheetOf = (desk: Desk): Sheet => desk.sheets[desk.problem] as Sheet;

export function readSheet(problem: Problem, texts: Texts): Sheet {
  const sheet = { ...texts, task: undefined, error: undefined, figure: 0, checksEmpty: false };
  try {
    return { ...sheet, task: readTask(problem, texts.input) };
  } catch (error) {
    return { ...sheet, error };
  }
}

const sampleOf = (problem: Problem): Texts => ({ input: problem.sample, source: "sample", output: "" });
const textsOf = ({ input, source, output }: Texts): Texts => ({ input, source, output });
const isTyped = ({ input, source }: Texts) => source === "typed" && input.trim() !== "";
const isStudents = (texts: Texts) => isTyped(texts) || texts.output !== "";

export const withSheet = (desk: Desk, change: Partial<Sheet>): Desk => ({
  ...desk,
  sheets: { ...desk.sheets, [desk.problem]: { ...sheetOf(desk), ...change } },
});

export const withTexts = (desk: Desk, texts: Texts): Desk =>
  withSheet(desk, readSheet(problemOf(desk), texts));

/** Turns to a problem's own sheet, as it was left. */
export function turnTo(desk: Desk, id: string | undefined): Desk {
  const problem = problemNamed(id);
  const turned = { ...desk, problem: problem.id };
  return desk.sheets[problem.id] ? turned : withTexts(turned, sampleOf(problem));
}

export const newDesk = (): Desk => turnTo({ problem: "", strict: false, sheets: {}, arrivals: 0 }, undefined);

/** The student picks a problem. Their texts go along: those may well have been meant for it. */
export function pickProblem(desk: Desk, id: string): Desk {
  const [left, turned] = [sheetOf(desk), turnTo(desk, id)];
  if (!isStudents(left) || isStudents(sheetOf(turned))) return turned;
  const carried = isTyped(left) ? textsOf(left) : { ...textsOf(sheetOf(turned)), output: left.output };
  const cleared = withTexts(
    desk,
    isTyped(left) ? sampleOf(problemOf(desk)) : { ...textsOf(left), output: "" },
  );
  return withTexts(turnTo(cleared, id), carried);
}

export const typeInput = (desk: Desk, input: string): Desk =>
  withTexts(desk, { input, source: "typed", output: sheetOf(desk).output });

export const typeOutput = (desk: Desk, output: string): Desk =>
  withSheet(desk, { output, checksEmpty: false });

/** Puts other texts in place. The student's own are kept aside, together: the output belongs to its input. */
export function displace(desk: Desk, texts: Texts): Desk {
  const sheet = sheetOf(desk);
  return withSheet(withTexts(desk, texts), {
    displaced: isStudents(sheet) ? textsOf(sheet) : sheet.displaced,
  });
}

/** Brings back what was put aside, or else the sample. */
export function restore(desk: Desk): Desk {
  const texts = sheetOf(desk).displaced ?? sampleOf(problemOf(desk));
  return displace(withSheet(desk, { displaced: undefined }), texts);
}
