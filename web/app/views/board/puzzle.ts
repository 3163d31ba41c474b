import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Attributes } from "../../../model/attributes.js";
import type { Settings } from "../../../model/settings.js";
import type { App } from "../../app.js";
import { reshaping, resized } from "../../state/edits.js";
import { COLS, ORIGIN, ROWS } from "../../state/entries.js";
import { entryErrors, entryInput, labelledEntry } from "../../ui/inputs.js";
import { typedIn } from "../../ui/widgets.js";

const COMMON_SIDES = [8, 20, 100, 400];

export function puzzlePanel(app: App): TemplateResult {
  const { store, form, figures } = app;
  const { t } = store;
  const { board } = store.settings;
  const reshape = (change: (settings: Settings) => Attributes) =>
    store.apply(reshaping(change, figures.board.steps));
  const turn = (event: Event) =>
    reshape(() => ({
      start: undefined,
      goal: undefined,
      search: undefined,
      [typedIn(event)]: board.origin.join(),
    }));
  const end = (name: "start" | "goal") =>
    html`<option value=${name} .selected=${live(board.originIs === name)}>${t[name]}</option>`;
  const sizeChip = (side: number) => {
    const resize = () => {
      form.reset(ROWS, COLS);
      reshape((settings) => resized(settings, { rows: side, cols: side }));
    };
    const chosen = board.rows === side && board.cols === side;
    return html`<button aria-pressed=${chosen} @click=${resize}>${side}×${side}</button>`;
  };
  return html`<div class="entries">
      ${labelledEntry(app, ROWS, t.rows, { numeric: true })}${labelledEntry(app, COLS, t.cols, { numeric: true })}
      <div class="labelled">
        <select aria-label=${t.origin} @change=${turn}>${end("start")}${end("goal")}</select>
        ${entryInput(app, ORIGIN, t[board.originIs])}
      </div>
    </div>
    ${entryErrors(app, ROWS, COLS, ORIGIN)}
    <div class="chips" role="group" aria-label=${t.sizes}>${COMMON_SIDES.map(sizeChip)}</div>`;
}
