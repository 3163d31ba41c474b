// Check takes a program, or for other languages an output. Either comes before its board.
import { html, type TemplateResult } from "lit-html";
import type { App } from "../../app.js";
import { choice } from "../../ui/widgets.js";
import { problemPicker } from "../shared/problems.js";
import { outputPanel } from "./panel.js";

function checkHead(app: App): TemplateResult {
  const { store, checking, draft } = app;
  return html`<div class="check-head">
    ${problemPicker(app)}${choice(store.t.checks, store.t.checkKinds, checking.checks, (checks) => draft.choose(checks))}
  </div>`;
}

function withoutWorkshop({ store: { t }, checking }: App): TemplateResult {
  if (!checking.load) return html`<p>${t.noRunner}</p>`;
  if (checking.workshop.status.value !== "failed") return html`<p class="hint awaited">${t.working}</p>`;
  return html`<p class="error" role="alert">${t.noEditor}</p>
    <p><button @click=${() => location.reload()}>${t.reload}</button></p>`;
}

export function checkView(app: App, boards: TemplateResult): TemplateResult {
  const { checks, workshop } = app.checking;
  const isProgram = checks === "program";
  // The head keeps its place, and so the focus, when the kind changes.
  return html`${checkHead(app)}${
    (isProgram && workshop.value?.view(boards)) ||
    html`<div class="panel">${isProgram ? withoutWorkshop(app) : outputPanel(app)}</div>${boards}`
  }`;
}
