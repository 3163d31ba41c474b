// A page for one pupil, with no script: each program, its finding, and the board that it fails on.

import { readTask } from "../../judge/read-task.js";
import { isWall } from "../../model/board.js";
import { LeaperError } from "../../model/error.js";
import { escapeMarkup } from "../../model/markup.js";
import { indexOf, isSame, type Square } from "../../model/square.js";
import { LANGUAGES, type Lang, type RunText, runText } from "../../text/index.js";
import { isFault } from "./certainty.js";
import { cellsOf, cutAt, scoreOf } from "./grades.js";
import type { GradedFile, PupilRow } from "./overview.js";

const LONGEST_SIDE = 40;
const STYLE = `:root{color-scheme:light dark}body{max-width:50rem;margin:2rem auto;padding:0 1rem;font:16px/1.5 system-ui,sans-serif}
h2{margin-top:2.5rem}pre,ol{overflow:auto;padding-block:.6rem;border:1px solid #8886;border-radius:8px;font:14px/1.4 Consolas,monospace}
pre{padding-inline:.8rem}ol{padding-left:3.5rem}li{white-space:pre}li::marker{color:#888}.fault{background:#e4004433;font-weight:bold}
table{border-collapse:collapse}td{width:1.6rem;height:1.6rem;border:1px solid #8886;text-align:center;font-weight:bold}
.wall{background:#777}`;

const withCode = (text: string) => escapeMarkup(text).replace(/`([^`]+)`/g, "<code>$1</code>");

function boardOf({ problem }: GradedFile, input: string, t: RunText): string {
  try {
    const task = readTask(problem, input);
    const { board, targets } = task.figure(0);
    if (problem.kind === "text" || task.figures > 1 || Math.max(board.rows, board.cols) > LONGEST_SIDE)
      return "";
    const [starts, goals] = board.originIs === "start" ? [board.origins, targets] : [targets, board.origins];
    const letter = (square: Square) =>
      starts.some((one) => isSame(one, square)) ? "S" : goals.some((one) => isSame(one, square)) ? "T" : "";
    const terrain = (at: number) =>
      escapeMarkup(String(board.costs?.[at] ?? board.characters?.[board.kinds?.[at] ?? 0] ?? ""));
    const cell = (square: Square) =>
      isWall(board, square) ? '<td class="wall">' : `<td>${letter(square)}${terrain(indexOf(board, square))}`;
    const rowAt = (_: unknown, row: number) =>
      `<tr>${Array.from({ length: board.cols }, (_, col) => cell([row + 1, col + 1])).join("")}`;
    const legend = [
      starts.length > 0 && t.report.start,
      goals.length > 0 && t.report.goal,
      board.walls?.includes(1) && t.report.wall,
    ];
    return `<table>${Array.from({ length: board.rows }, rowAt).join("")}</table><p>${legend.filter(Boolean).join(" ")}</p>`;
  } catch (error) {
    // A class keeps only the beginning of a long input.
    if (error instanceof LeaperError) return "";
    throw error;
  }
}

function section(mark: GradedFile, t: RunText): string {
  const { problem, grade, source = "" } = mark;
  const cells = cellsOf(grade, t);
  const findings = "findings" in grade ? grade.findings : [];
  const faulty = findings
    .filter((one) => "findings" in grade && isFault(one, grade.verdict))
    .map(({ line }) => line);
  const input = "input" in grade ? grade.input : undefined;
  const line = (text: string, place: number) =>
    `<li${faulty.includes(place + 1) ? ' class="fault"' : ""}>${escapeMarkup(text) || " "}</li>`;
  return [
    `<h2>${escapeMarkup(problem.title)}</h2><p><strong>${cells.verdict}</strong> ${scoreOf(cells)} · ${escapeMarkup(grade.file)}</p>`,
    ...findings.map(
      ({ certainty, message }) =>
        `<p><strong>${t.certainties[certainty]}</strong> ${withCode(message.split("\n")[0] ?? "")}</p>`,
    ),
    input
      ? `<p>${t.smallestInput}</p><pre>${escapeMarkup(cutAt(input.trimEnd(), 2000))}</pre>${boardOf(mark, input, t)}`
      : "",
    `<ol>${source
      .trimEnd()
      .split(/\r\n?|\n/)
      .map(line)
      .join("")}</ol>`,
  ].join("\n");
}

function reportFor({ pupil, cells }: PupilRow<GradedFile>, title: string, lang: Lang): string {
  const heading = escapeMarkup([pupil, title].filter(Boolean).join(" · "));
  return `<!doctype html><html lang="${LANGUAGES[lang].tag}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${heading}</title><style>${STYLE}</style><h1>${heading}</h1>
${cells
  .flat()
  .map((mark) => section(mark, runText[lang]))
  .join("\n")}</html>\n`;
}

/** By the names of their files, which any system can hold and no two share. */
export function reportsFor(rows: PupilRow<GradedFile>[], title: string, lang: Lang): Record<string, string> {
  const reports = new Map<string, [string, string]>();
  for (const row of rows) {
    const stem = `report-${row.pupil.replace(/[\p{C}<>:"/\\|?*]/gu, "_").slice(0, 80)}`;
    let name = `${stem}.html`;
    for (let copy = 2; reports.has(name.toLowerCase()); copy++) name = `${stem} (${copy}).html`;
    reports.set(name.toLowerCase(), [name, reportFor(row, title, lang)]);
  }
  return Object.fromEntries(reports.values());
}
