// `leaper-board run` on the files of several problems.
import stringWidth from "string-width";
import type { Problem } from "../judge/problem.js";
import { printable } from "../model/error.js";
import { cellsOf, scoreOf } from "../runner/grading/grades.js";
import { commonFaults, type GradedFile, type PupilRow } from "../runner/grading/overview.js";
import type { RunText } from "../text/index.js";
import { padded } from "./grade-table.js";

/** Pupils against problems, and then the commonest faults. */
export function overview(rows: PupilRow<GradedFile>[], problems: Problem[], t: RunText): string {
  const cell = (marks: GradedFile[]) =>
    marks
      .map(({ grade }) =>
        [cellsOf(grade, t).verdict, grade.verdict === "accepted" ? "" : scoreOf(cellsOf(grade, t))]
          .join(" ")
          .trim(),
      )
      .join(", ") || "-";
  const table = [
    [t.columns.pupil, ...problems.map(nameOf)],
    ...rows.map(({ pupil, cells }) => [pupil, ...cells.map(cell)]),
  ].map((row) => row.map(printable));
  const widths =
    table[0]?.map((_, place) => Math.max(...table.map((row) => stringWidth(row[place] ?? "")))) ?? [];
  const lines = table.map((row) =>
    row
      .map((text, place) => padded(text, widths[place]))
      .join("  ")
      .trimEnd(),
  );
  const faults = commonFaults(rows, t).map(([name, pupils]) => `  ${printable(t.faultOf(name, pupils))}`);
  return `\n${[...lines, ...(faults.length > 0 ? ["", t.commonFaults, ...faults] : [])].join("\n")}\n`;
}

/** Short, for a column. */
export const nameOf = ({ isBuiltIn, id, title, file }: Problem): string =>
  isBuiltIn || (file.id && !id.startsWith("my-")) ? id : title;
