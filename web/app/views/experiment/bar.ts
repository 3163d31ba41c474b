import { html, nothing, type TemplateResult } from "lit-html";
import type { Attributes } from "../../../model/attributes.js";
import type { App } from "../../app.js";
import {
  beginExperiment,
  EXPERIMENTS,
  type Experiment,
  endExperiment,
  hasOwnBoard,
  onOwnBoard,
} from "../../state/experiments.js";
import { isSameFigure } from "../../state/workspace.js";
import { undoButtonsIfAny } from "../shared/undo.js";

function boardChoice({ store, notices }: App, experiment: Experiment): TemplateResult | typeof nothing {
  const { t, workspace, settings } = store;
  if (!hasOwnBoard(workspace)) return nothing;
  const own = onOwnBoard(workspace, experiment);
  const chip = (label: string, changes?: Attributes) => {
    const begin = () =>
      changes
        ? store.apply((now) => beginExperiment(now, experiment, changes))
        : notices.tell((t) => t.experiments[experiment].needs);
    const isOn = Boolean(
      changes && isSameFigure({ ...EXPERIMENTS[experiment].board, ...changes }, settings.attributes),
    );
    return html`<button aria-pressed=${isOn} @click=${begin}>${label}</button>`;
  };
  return html`${chip(t.ownBoard, own)}${chip(t.exampleBoard, {})}`;
}

export function experimentBar(app: App, experiment: Experiment): TemplateResult {
  const [{ store }, { board }] = [app, app.figures];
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
    <div class="chips">${boardChoice(app, experiment)}${experiment === "mark" ? variants : nothing}</div>
    <div class="row">
      ${undoButtonsIfAny(store)}
      ${document.fullscreenEnabled ? html`<button class="present" @click=${present}>${t.fullScreen}</button>` : nothing}
      <button @click=${() => store.apply(endExperiment)}>${t.endExperiment}</button>
    </div>
  </div>`;
}
