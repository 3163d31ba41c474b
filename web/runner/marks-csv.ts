import { stringify } from "csv-stringify/browser/esm/sync";
import type { RunText } from "../text/index.js";
import { cause, cutAt, type Mark } from "./marks.js";

/** Excel spills a cell of over 32,767 characters into the rows below, and a map may have a million. */
const LONGEST_CELL = 30_000;

/** Excel needs the byte-order mark to read Chinese, and would take 3/10 for a date. */
export const asCsv = (marks: Mark[], { columns, verdicts }: RunText): string =>
  stringify(
    [
      [
        columns.file,
        columns.verdict,
        columns.passed,
        columns.total,
        columns.line,
        columns.cause,
        columns.input,
      ],
      ...marks.map((mark) => [
        ...[mark.file, verdicts[mark.verdict], mark.passed, mark.total],
        ...[mark.findings[0]?.line, cause(mark), cutAt(mark.input?.trimEnd() ?? "", LONGEST_CELL)],
      ]),
    ],
    { bom: true, escape_formulas: true, record_delimiter: "windows", quoted_match: /[\r\n]/ },
  );
