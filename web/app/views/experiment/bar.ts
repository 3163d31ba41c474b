import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../../app.js";
import { beginExperiment, type Experiment, endExperiment } from "../../state/experiments.js";

export function experimentBar({ store, figures: { board } }: App, experiment: Experiment): TemplateResult {
  const { t, settings } = store;
  const variant = (label: string, side: number, piece = "knight") => {
    const changes = { rows: String(side), cols: String(side), piece, step: undefined };
    const chosen = settings.attributes.rows === changes.rows && settings.attributes.piece === piece;
    const begin = () => store.apply((workspace) => beginExperiment(workspace, "mark", changes));
    return html`<button aria-pressed=${chosen} @click=${begin}>${label}</button>`;
  };
  const variants = [variant("8×8", 8), variant("20×20", 20), variant(t.twelveMoves, 3, "knight+elephant")];
  // The board keeps the focus, so that a presenter's clicker steps it.
  const present = () =>
    board
      .closest(".boards")
      ?.requestFullscreen()
      .then(() => board.focus());
  return html`<div class="experiment">
    <h2>${t.experiments[experiment].title}</h2>
    ${experiment === "mark" ? html`<div class="chips">${variants}</div>` : nothing}
    <div class="row">
      ${document.fullscreenEnabled ? html`<button @click=${present}>${t.fullScreen}</button>` : nothing}
      <button @click=${() => store.apply(endExperiment)}>${t.endExperiment}</button>
    </div>
  </div>`;
}
