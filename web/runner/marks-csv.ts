import { stringify } from "csv-stringify/browser/esm/sync";
import type { RunText } from "../text/index.js";
import { cause, type Mark } from "./marks.js";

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
        ...[mark.findings[0]?.line, cause(mark), mark.input?.trimEnd()],
      ]),
    ],
    { bom: true, escape_formulas: true, record_delimiter: "windows", quoted_match: /[\r\n]/ },
  );
