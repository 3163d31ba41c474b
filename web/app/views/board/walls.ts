import { html, nothing, type TemplateResult } from "lit-html";
import type { Board } from "../../../model/board.js";
import { pause } from "../../../model/options.js";
import { wallsText, wallsWithin } from "../../state/edits.js";
import { type Gesture, store } from "../../state/store.js";
import { passing } from "../../ui/figures.js";
import { typedIn } from "../../ui/widgets.js";
import { Work } from "../../ui/work.js";

/** The walls kept for undoing may take this many squares in all. */
const UNDO_ROOM = 200_000_000;
const SQUARES_A_TURN = 2_000_000;
const RETRACE = "retrace";

const scattering = new Work<void>();
let density = 20;
let present = store.settings.board;
let lastGesture: Gesture | undefined;
const past: Board[] = [];
const future: Board[] = [];

store.listen((before, gesture) => {
  const { attributes, mode } = store.link;
  const resized = attributes.rows !== before.attributes.rows || attributes.cols !== before.attributes.cols;
  if (mode !== "board") passing.editable = undefined;
  if (gesture === "link" || mode !== before.mode) past.length = future.length = 0;
  else if (
    attributes.walls !== before.attributes.walls &&
    !resized &&
    gesture !== lastGesture &&
    !String(gesture).startsWith(RETRACE)
  ) {
    past.push(present);
    past.splice(0, past.length - Math.min(200, Math.ceil(UNDO_ROOM / (present.rows * present.cols))));
    future.length = 0;
    lastGesture = gesture;
  }
  present = store.settings.board;
});

function setWalls(mask: Uint8Array | undefined, gesture?: Gesture): void {
  const { board, targets } = store.settings;
  const text = wallsText(mask, board, [board.origin, ...targets]);
  store.change({ walls: text }, gesture);
}

function retrace(from: Board[], to: Board[]): void {
  const walled = from.pop();
  if (!walled) return;
  to.push(present);
  setWalls(wallsWithin(walled, present), `${RETRACE} ${past.length}`);
}

async function scatter(signal: AbortSignal): Promise<void> {
  const { rows, cols } = present;
  const mask = new Uint8Array(rows * cols);
  for (let first = 0; first < mask.length; first += SQUARES_A_TURN) {
    if (first > 0) await pause(signal);
    const end = Math.min(mask.length, first + SQUARES_A_TURN);
    for (let index = first; index < end; index++) mask[index] = Number(Math.random() * 100 < density);
  }
  if (present.rows === rows && present.cols === cols) setWalls(mask);
}

addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const key = event.key?.toLowerCase();
  if (key === "escape" && isPainting() && !document.querySelector("dialog[open]")) togglePainting();
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  if (key === "y" || event.shiftKey) retrace(future, past);
  else retrace(past, future);
});

const isPainting = () => passing.editable !== undefined;

function togglePainting(): void {
  passing.editable = isPainting() ? undefined : "start goal targets walls";
  store.redraw();
  if (isPainting()) scrollTo({ top: 0 });
}

const undoButton = () =>
  html`<button aria-disabled=${past.length === 0} @click=${() => retrace(past, future)}>${store.text.undo}</button>`;

/** The panel may be out of sight while painting, so the way out stands by the board. */
export const paintingBar = (): TemplateResult | typeof nothing =>
  isPainting()
    ? html`<div class="mode-bar"><p class="hint">${store.text.paintHint}</p>${undoButton()}<button class="primary" @click=${togglePainting}>${store.text.done}</button></div>`
    : nothing;

export function wallsPanel(): TemplateResult {
  const t = store.text;
  const setDensity = (event: Event) => {
    density = Number(typedIn(event));
    store.redraw();
  };
  return html`<div class="chips">
      <button aria-pressed=${isPainting()} @click=${togglePainting}>${t.paint}</button>
      ${undoButton()}
      <button aria-disabled=${future.length === 0} @click=${() => retrace(future, past)}>${t.redo}</button>
      <button aria-disabled=${!present.walls} @click=${() => present.walls && setWalls(undefined)}>${t.clear}</button>
    </div>
    <div class="row">
      <input type="range" min="5" max="90" step="5" aria-label=${t.density} .value=${String(density)} @input=${setDensity}>
      <button @click=${() => scattering.start(scatter)}>${t.scatter} ${density}%</button>
    </div>${scattering.status()}`;
}
