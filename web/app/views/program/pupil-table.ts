// The marks of a homework: pupils against problems, the commonest faults, and a report for each pupil.
import { batch } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { asPupilCsv } from "../../../runner/grading/csv.js";
import { cellsOf, scoreOf } from "../../../runner/grading/grades.js";
import { byPupil, commonFaults, type GradedFile, type PupilRow } from "../../../runner/grading/overview.js";
import { reportsFor } from "../../../runner/grading/report.js";
import { turnTo } from "../../state/check-state.js";
import { download, linkButton } from "../../ui/widgets.js";
import type { ClassEntry } from "./class-entries.js";
import type { ProgramContext } from "./context.js";
import { toneOf } from "./result.js";
import { downloadZip } from "./zip.js";

type GradedEntry = GradedFile & { entry: ClassEntry };

const MOST_FAULTS = 6;

function marksOf({ grading }: ProgramContext): GradedEntry[] {
  return grading.problems.flatMap((problem) => {
    const { entries } = grading.classes.of(problem.id);
    return grading.gradesOf(problem.id).map((grade, place) => ({
      problem,
      grade,
      entry: entries[place] as ClassEntry,
      source: entries[place]?.source,
    }));
  });
}

function markButton(
  { app, t, pupil, editor, grading }: ProgramContext,
  { problem, grade, entry }: GradedEntry,
): TemplateResult {
  const open = () => {
    batch(() => {
      app.store.editCheckState((checkState) => turnTo(checkState, problem.id));
      grading.classes.setClosed(problem.id, false);
      pupil.openRow(problem.id, entry);
    });
    editor.element.scrollIntoView({ block: "nearest" });
  };
  const cells = cellsOf(grade, t);
  const score = grade.verdict === "accepted" ? "" : scoreOf(cells);
  const tone = "findings" in grade ? toneOf(grade.verdict) : "unmarked";
  return html`<button class="link ${tone}" title=${entry.file} @click=${open}>${cells.verdict} ${score}</button>`;
}

export function pupilTable(context: ProgramContext): unknown {
  const { app, t, grading } = context;
  const { problems } = grading;
  const rows = problems.length > 1 ? byPupil(marksOf(context), problems) : [];
  if (rows.length === 0) return nothing;
  const reports = (some: PupilRow<GradedFile>[]) =>
    Object.entries(reportsFor(some, app.homeworks.open.value?.title ?? "", app.store.lang));
  const saveOne = (row: PupilRow<GradedFile>) => reports([row]).map(([name, text]) => download(name, [text]));
  const saveAll = () => downloadZip("reports.zip", reports(rows));
  const row = (one: PupilRow<GradedEntry>) =>
    html`<tr>
      <th scope="row">${one.pupil}</th>
      ${one.cells.map((marks) => html`<td>${marks.length > 0 ? marks.map((mark) => markButton(context, mark)) : "–"}</td>`)}
      <td>${linkButton(t.report.one, () => saveOne(one))}</td>
    </tr>`;
  const faults = commonFaults(rows, t)
    .slice(0, MOST_FAULTS)
    .map(([name, pupils]) => html`<li>${t.faultOf(name, pupils)}</li>`);
  return html`<section class="panel grades pupils" aria-label=${t.byPupil}>
    <div class="row">
      <h2>${t.byPupil}</h2>
      <button @click=${() => download("homework-marks.csv", [asPupilCsv(rows, problems, t)])}>${t.downloadOverview}</button>
      <button @click=${saveAll}>${t.report.all}</button>
    </div>
    <div class="scroller" tabindex="0"><table>
      <thead>
        <tr><th scope="col">${t.columns.pupil}</th>${problems.map(({ title }) => html`<th scope="col">${title}</th>`)}<td></td></tr>
      </thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div>
    ${faults.length > 0 ? html`<h3>${t.commonFaults}</h3><ul>${faults}</ul>` : nothing}
  </section>`;
}
