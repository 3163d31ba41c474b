import { html, nothing, type TemplateResult } from "lit-html";
import { squareName } from "../../../model/settings.js";
import { contains, type Square } from "../../../model/square.js";
import type { App } from "../../app.js";
import { listedName, SELECTED } from "../../state/entries.js";
import type { Store } from "../../state/store.js";
import { entryErrors, entryInput } from "../../ui/inputs.js";
import { copyButton, linkButton } from "../../ui/widgets.js";
import { workStatus } from "../../ui/work.js";
import type { Tally } from "./census.js";
import { layerChart } from "./layer-chart.js";

const LONGEST_COUNT = 24;

const pathsLabel = ({ t, settings }: Store) => (settings.board.originIs === "goal" ? t.pathsFrom : t.pathsTo);

function pathCount(app: App): TemplateResult {
  const digits = app.census.paths.value ?? "";
  if (digits.length <= LONGEST_COUNT) return html`${digits && BigInt(digits).toLocaleString("en")}`;
  return html`${digits[0]}.${digits.slice(1, 4)}×10<sup>${digits.length - 1}</sup>
    ${copyButton(app, app.store.t.digits(digits.length), digits)}`;
}

function regionNumbers(app: App, { layers, reached, field }: Tally): TemplateResult {
  const { t } = app.store;
  const largest = layers.reduce((most, size) => Math.max(most, size));
  return html`<dl class="facts">
      <div><dt>${t.showKinds.regions}</dt><dd>${(layers.length - 1).toLocaleString("en")}</dd></div>
      <div><dt>${t.openSquares}</dt><dd>${t.outOf(reached, field.rows * field.cols)}</dd></div>
      <div><dt>${t.largestRegion}</dt><dd>${largest.toLocaleString("en")}</dd></div>
    </dl>
    ${layers.length > 1 ? layerChart(app, layers, 1) : nothing}`;
}

export function numbersPanel(app: App): TemplateResult | typeof nothing {
  const { store, census, form } = app;
  const { t, settings } = store;
  if (!census.tally.value) return nothing;
  const { field, layers, reached, farthest } = census.tally.value;
  if (settings.regions) return regionNumbers(app, census.tally.value);
  const unnamed = (layers.at(-1) ?? 0) - farthest.length;
  const label = pathsLabel(store);
  const farSquare = (square: Square) =>
    linkButton(listedName({ labels: settings.labels, board: field }, square), () => {
      form.reset(SELECTED);
      if (contains(settings.board, square)) store.edit({ selected: square.join() });
    });
  return html`<dl class="facts">
      <div><dt>${t.reached}</dt><dd>${t.outOf(reached, field.rows * field.cols)}</dd></div>
      <div>
        <dt>${t.farthest(layers.length - 1)}</dt>
        <dd>${farthest.map(farSquare)}${unnamed > 0 ? t.andMore(unnamed) : nothing}</dd>
      </div>
      <div>
        <dt>${label} ${entryInput(app, SELECTED, label, { hint: t.pickSquare })}</dt>
        <dd aria-live="polite" class="count">${form.error(SELECTED) ? nothing : pathCount(app)}</dd>
      </div>
    </dl>
    ${entryErrors(app, SELECTED)}${workStatus(store, census.paths)}${layerChart(app, layers)}`;
}

/** The count again, for when the panel's is out of sight. It keeps its place while it is counted anew. */
export function waysLine(app: App): TemplateResult | typeof nothing {
  const { store, census } = app;
  const { selected, predict, regions } = store.settings;
  if (!selected || predict || regions) return nothing;
  return html`<p class="ways">
    ${pathsLabel(store)} ${squareName(store.settings, selected)}:
    <b>${census.paths.value === undefined ? "…" : pathCount(app)}</b>
  </p>`;
}
