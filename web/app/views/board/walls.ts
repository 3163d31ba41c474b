import { html, nothing, type TemplateResult } from "lit-html";
import { pause } from "../../../model/pacing.js";
import { wallsChange } from "../../../model/settings.js";
import type { App } from "../../app.js";
import { sparing } from "../../state/edits.js";
import { withOrigins } from "../../state/maps.js";
import { typedIn } from "../../ui/widgets.js";
import { workStatus } from "../../ui/work.js";
import { reshape } from "../shared/reshape.js";
import { undoButtons } from "../shared/undo.js";

const SQUARES_A_TURN = 2_000_000;

function setWalls(app: App, mask: Uint8Array | undefined): void {
  reshape(app, (settings) => {
    const { board, targets, attributes } = settings;
    if (!mask && attributes.map === undefined) return { walls: undefined };
    const walls = mask ?? new Uint8Array(board.rows * board.cols);
    return wallsChange(settings, sparing(walls, board, [...withOrigins(settings).origins, ...targets]));
  });
}

async function scatter(app: App, signal: AbortSignal): Promise<void> {
  const { store } = app;
  const { rows, cols } = store.settings.board;
  const { density } = store.workspace.tools;
  const mask = new Uint8Array(rows * cols);
  for (let first = 0; first < mask.length; first += SQUARES_A_TURN) {
    if (first > 0) await pause(signal);
    const end = Math.min(mask.length, first + SQUARES_A_TURN);
    for (let index = first; index < end; index++) mask[index] = Number(Math.random() * 100 < density);
  }
  const { board } = store.settings;
  if (store.workspace.mode === "board" && board.rows === rows && board.cols === cols) setWalls(app, mask);
}

/** The panel may be out of sight while painting, so the way out stands by the board. */
export function paintingBar({ store, tools }: App): TemplateResult | typeof nothing {
  const hand = tools.hand.value;
  if (!hand) return nothing;
  return html`<div class="mode-bar">
    <p class="hint">${hand === "walls" ? store.t.paintHint : store.t.originsHint}</p>${undoButtons(store)}
    <button class="primary" @click=${() => tools.take(hand)}>${store.t.done}</button>
  </div>`;
}

export function wallsPanel(app: App): TemplateResult {
  const { store, tools } = app;
  const { t, settings, workspace } = store;
  const { density } = workspace.tools;
  const { walls } = settings.board;
  const setDensity = (event: Event) =>
    store.apply((now) => ({ ...now, tools: { ...now.tools, density: Number(typedIn(event)) } }));
  return html`<div class="chips">
      <button aria-pressed=${tools.hand.value === "walls"} @click=${() => tools.take("walls")}>${t.paint}</button>
      <button aria-disabled=${!walls} @click=${() => walls && setWalls(app, undefined)}>${t.clear}</button>
    </div>
    <div class="row">
      <input type="range" min="5" max="90" step="5" aria-label=${t.density} .value=${String(density)} @input=${setDensity}>
      <button @click=${() => tools.scattering.request((signal) => scatter(app, signal))}>${t.scatter} ${density}%</button>
    </div>
    ${workStatus(store, tools.scattering)}`;
}
