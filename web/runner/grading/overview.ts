// The marks of several problems together: pupils against problems, and the commonest faults.
import type { Problem } from "../../judge/problem.js";
import type { RunText } from "../../text/index.js";
import { byName } from "../source.js";
import type { Grade } from "./grades.js";
import { pupilsOf } from "./paths.js";

export interface GradedFile {
  problem: Problem;
  grade: Grade;
  source?: string;
}

export interface PupilRow<Own extends GradedFile> {
  pupil: string;
  /** For each problem, the pupil's files. */
  cells: Own[][];
}

export function byPupil<Own extends GradedFile>(all: Own[], problems: Problem[]): PupilRow<Own>[] {
  const marks = all.filter(({ grade }) => grade.verdict !== "skipped");
  const pupils = pupilsOf(
    marks.map(({ grade }) => grade.file),
    problems,
  );
  return [...new Set(pupils)].sort(byName).map((pupil) => ({
    pupil,
    cells: problems.map((problem) =>
      marks.filter((mark, place) => pupils[place] === pupil && mark.problem === problem),
    ),
  }));
}

/** By the first finding of each program, the commonest first. A mere symptom says no more than the verdict does. */
export function commonFaults(rows: PupilRow<GradedFile>[], t: RunText): [fault: string, pupils: string[]][] {
  const groups = new Map<string, Set<string>>();
  for (const { pupil, cells } of rows)
    for (const { grade } of cells.flat()) {
      if (!("findings" in grade) || grade.verdict === "accepted" || grade.verdict === "undecided") continue;
      const [first] = grade.findings;
      const kind =
        first?.certainty === "symptom"
          ? undefined
          : Object.entries(KINDS).find(([, ids]) => ids.includes(first?.id ?? ""))?.[0];
      const name = kind ? t.faultKinds[kind as keyof typeof KINDS] : t.otherFault(t.verdicts[grade.verdict]);
      groups.set(name, (groups.get(name) ?? new Set<string>()).add(pupil));
    }
  return Array.from(groups, ([name, pupils]): [string, string[]] => [name, [...pupils]]).sort(
    (a, b) => b[1].length - a[1].length,
  );
}

const KINDS: Record<keyof RunText["faultKinds"], string[]> = {
  mark: ["missing-mark", "marked-on-pop", "queued-again"],
  depth: ["depth-first"],
  repeats: ["searches-again", "rescans", "tries-each-start", "start-left-out", "copies-paths", "prepends"],
  array: ["array-too-small", "array-too-large", "narrow-type"],
  bounds: ["outside-array", "missing-test", "late-test", "comparison", "counting", "off-by-one"],
  moves: ["move-table", "missing-move", "few-directions"],
  names: ["variable", "exchanged"],
  start: ["starts-on-goal", "start-unanswered"],
  reset: ["missing-reset", "missing-fill"],
  output: ["extra-output", "wrong-text", "missing-separator", "missing-output", "missing-stop"],
  input: [
    "freopen",
    "missing-file",
    "row-as-number",
    "line-end-as-square",
    "no-address",
    "mixed-streams",
    "mixed-input",
  ],
};
