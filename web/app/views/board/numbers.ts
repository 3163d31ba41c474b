import { html, nothing, type TemplateResult } from "lit-html";
import { squareName } from "../../../model/settings.js";
import { contains, type Square } from "../../../model/square.js";
import type { App } from "../../app.js";
import { listedName, SELECTED } from "../../state/form-fields.js";
import type { Store } from "../../state/store.js";
import { fieldErrors, fieldInput } from "../../ui/inputs.js";
import { copyButton, linkButton } from "../../ui/widgets.js";
import { workStatus } from "../../ui/work.js";
import { layerChart } from "./layer-chart.js";
import { hasFreeSquares } from "./statistics.js";
import type { Tally } from "./tally.js";

const LONGEST_COUNT = 24;

const pathsLabel = ({ t, settings }: Store) => (settings.board.originIs === "goal" ? t.pathsFrom : t.pathsTo);

function pathCount(app: App): TemplateResult {
  const { statistics, store } = app;
  const ask = ({ currentTarget }: Event) => {
    // The button goes, and the count takes its place.
    (currentTarget as HTMLElement).parentElement?.focus();
    statistics.ask();
  };
  if (statistics.awaitsAsking) return html`<button @click=${ask}>${store.t.countPaths}</button>`;
  if (["slow", "cancelled"].includes(statistics.paths.status.value)) return html`…`;
  const digits = statistics.paths.value ?? "";
  if (digits.length <= LONGEST_COUNT) return html`${digits && BigInt(digits).toLocaleString("en")}`;
  return html`${digits[0]}.${digits.slice(1, 4)}×10<sup>${digits.length - 1}</sup>
    ${copyButton(app, store.t.digits(digits.length), digits)}`;
}

function regionNumbers(app: App, { layers, last, largestLayer, reached, field }: Tally): TemplateResult {
  const { t } = app.store;
  return html`<dl class="facts">
      <div><dt>${t.showKinds.regions}</dt><dd>${last.toLocaleString("en")}</dd></div>
      <div><dt>${t.openSquares}</dt><dd>${t.outOf(reached, field.rows * field.cols)}</dd></div>
      <div><dt>${t.largestRegion}</dt><dd>${largestLayer.toLocaleString("en")}</dd></div>
    </dl>
    ${layers && last > 0 ? layerChart(app, layers, 1) : nothing}`;
}

export function numbersPanel(app: App): TemplateResult | typeof nothing {
  const { store, statistics, form } = app;
  const { t, settings } = store;
  if (!statistics.tally.value) return nothing;
  const { field, layers, last, reached, farthest } = statistics.tally.value;
  if (settings.regions) return regionNumbers(app, statistics.tally.value);
  const unnamed = farthest.count - farthest.named.length;
  const farSquare = (square: Square) =>
    linkButton(listedName({ labels: settings.labels, board: field }, square), () => {
      form.reset(SELECTED);
      if (contains(settings.board, square)) store.edit({ selected: square.join() });
    });
  return html`<dl class="facts">
      <div><dt>${t.reached}</dt><dd>${t.outOf(reached, field.rows * field.cols)}</dd></div>
      <div>
        <dt>${t.farthest(last)}</dt>
        <dd>${farthest.named.map(farSquare)}${unnamed > 0 ? t.andMore(unnamed) : nothing}</dd>
      </div>
      <div><dt>${t.selectedSquare}</dt><dd>${fieldInput(app, SELECTED, t.selectedSquare, { hint: t.pickSquare })}</dd></div>
    </dl>
    ${fieldErrors(app, SELECTED)}${layers ? layerChart(app, layers) : nothing}`;
}

/** It keeps its place while the paths are counted anew. */
export function pathCountLine(app: App): TemplateResult {
  const { store, statistics } = app;
  const { selected, predict, regions, values } = store.settings;
  const isCountable = !(predict || regions || values || hasFreeSquares(store.settings));
  // The line keeps its place, so that the buttons below it stay under the pointer.
  if (!selected || !isCountable)
    return html`<div class="path-count">${isCountable ? store.t.selectToCount : nothing}</div>`;
  return html`<div class="path-count">
    ${pathsLabel(store)(squareName(store.settings, selected))}<b
      aria-live="polite" tabindex="-1">${statistics.paths.value === undefined && !statistics.awaitsAsking ? "…" : pathCount(app)}</b>
    ${workStatus(store, statistics.paths)}
  </div>`;
}
