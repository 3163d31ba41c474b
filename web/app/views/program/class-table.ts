// A row for each program of a class. A row opens its program in the editor.
import { html, nothing, type TemplateResult } from "lit-html";
import { cause, type Mark } from "../../../runner/marks.js";
import { languageOfFile } from "../../../runner/source.js";
import { download, linkButton } from "../../ui/widgets.js";
import type { Bench } from "./index.js";
import type { Entry } from "./marking.js";
import { progressOf } from "./progress.js";
import { toneOf } from "./result.js";

function row({ app, t, editor }: Bench, { file, source }: Entry, mark: Mark | undefined): TemplateResult {
  const open = (source: string) => {
    app.draft.open({ source, language: languageOfFile(file), isOwn: false });
    editor.element.scrollIntoView({ block: "nearest" });
  };
  const isOpen = source?.replace(/\r\n?/g, "\n") === app.draft.program.value.source;
  return html`<tr aria-current=${isOpen || nothing}>
    <th scope="row">${source === undefined ? file : linkButton(file, () => open(source))}</th>
    <td class=${toneOf(mark?.verdict)}>${mark ? t.verdicts[mark.verdict] : "…"}</td>
    <td>${mark && `${mark.passed}/${mark.total}`}</td>
    <td>${mark?.findings[0]?.line}</td>
    <td>${mark && cause(mark)}</td>
  </tr>`;
}

export function classTable(bench: Bench): TemplateResult {
  const { app, t, marking } = bench;
  const { marks, work, entries } = marking;
  const done = marks.flatMap((mark) => mark ?? []);
  const accepted = done.filter(({ verdict }) => verdict === "accepted").length;
  const save = () =>
    app.notices.attempt(async () => {
      const { asCsv } = await import("../../../runner/marks-csv.js");
      download(`${app.store.workspace.desk.problem}-marks.csv`, [asCsv(done, t)]);
    });
  const isHalted = done.length < marks.length && work.status.value === "idle";
  const lead = t.running(Math.min(done.length + 1, marks.length), marks.length);
  const proceed = () => {
    marking.proceed();
    document.querySelector<HTMLElement>(".marks .progress button")?.focus();
  };
  const { file, verdict, passed, line, cause } = t.columns;
  return html`<section class="panel marks" aria-label=${t.aClass}>
    <div class="row">
      <h2>${t.classSummary(marks.length, accepted)}</h2>
      ${isHalted ? html`<button class="primary" @click=${proceed}>${t.proceed}</button>` : nothing}
      <button ?disabled=${done.length === 0} @click=${save}>${t.downloadCsv}</button>
      <button @click=${() => marking.close()}>${app.store.t.close}</button>
    </div>
    ${progressOf(bench, work, marking.status.value, { lead, retry: () => marking.proceed() })}
    <div class="scroller" tabindex="0"><table>
      <thead><tr>${[file, verdict, passed, line, cause].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${entries.value.map((entry, place) => row(bench, entry, marks[place]))}</tbody>
    </table></div>
  </section>`;
}
