import { stringify } from "csv-stringify/browser/esm/sync";
import type { Problem } from "../../judge/problem.js";
import type { RunText } from "../../text/index.js";
import { cellsOf, type Grade } from "./grades.js";
import type { GradedFile, PupilRow } from "./overview.js";

/** A new column goes last, as a teacher's formulas rely on the places of the others. */
const COLUMNS = ["file", "verdict", "passed", "total", "line", "cause", "input", "certainty"] as const;

/** Excel needs the byte-order mark to read Chinese, and would take 3/10 for a date. */
const written = (rows: unknown[][]) =>
  stringify(rows, { bom: true, escape_formulas: true, record_delimiter: "windows", quoted_match: /[\r\n]/ });

/** `problems` names the problem of each row, where there are several. */
export const asCsv = (grades: Grade[], t: RunText, problems?: string[]): string =>
  written(
    [t.columns, ...grades.map((grade) => ({ file: grade.file, ...cellsOf(grade, t) }))].map((row, place) => [
      ...COLUMNS.map((column) => row[column]),
      ...(problems ? [problems[place - 1] ?? t.columns.problem] : []),
    ]),
  );

export const asPupilCsv = (rows: PupilRow<GradedFile>[], problems: Problem[], t: RunText): string =>
  written([
    [t.columns.pupil, ...problems.map(({ title }) => title)],
    ...rows.map(({ pupil, cells }) => [
      pupil,
      ...cells.map((marks) => marks.map(({ grade }) => cellsOf(grade, t).verdict).join(", ")),
    ]),
  ]);
