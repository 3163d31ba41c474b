import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { sizeOf } from "../../../model/attributes.js";
import { formatSquares, parseSquare, targetName } from "../../../model/square.js";
import { resized } from "../../state/edits.js";
import { store } from "../../state/store.js";
import { reshape } from "../../ui/figures.js";
import { Field, typedIn } from "../../ui/widgets.js";

const COMMON_SIDES = [8, 20, 100, 400];

/** The board before this run of typing: on the way to "40" stands "4", which must cost no walls. */
let beforeTyping = { gesture: {} as unknown, settings: store.settings };

const sideField = (side: "rows" | "cols", other: () => Field): Field =>
  new Field(
    () => String(store.settings.board[side]),
    (text, gesture) => {
      if (beforeTyping.gesture !== gesture) beforeTyping = { gesture, settings: store.settings };
      reshape(resized(beforeTyping.settings, sizeOf({ ...store.link.attributes, [side]: text })), gesture);
      queueMicrotask(() => [other(), origin].map((field) => field.retry()));
    },
  );

const rows: Field = sideField("rows", () => cols);
const cols: Field = sideField("cols", () => rows);

const origin = new Field(
  () => store.settings.board.origin.join(),
  (text, gesture) => {
    const { board } = store.settings;
    store.change({ [board.originIs]: parseSquare(board.originIs, text, board).join() }, gesture);
  },
);

export function puzzlePanel(): TemplateResult {
  const t = store.text;
  const { board } = store.settings;
  const turn = (event: Event) =>
    store.change({
      start: undefined,
      goal: undefined,
      search: undefined,
      [typedIn(event)]: board.origin.join(),
    });
  return html`<p class="intro">${t.tagline}</p>
    <div class="fields">
      ${rows.labelled(t.rows, { numeric: true })}${cols.labelled(t.cols, { numeric: true })}
      <div class="field">
        <select aria-label=${t.origin} @change=${turn}>${(["start", "goal"] as const).map((end) => html`<option value=${end} .selected=${live(board.originIs === end)}>${t[end]}</option>`)}</select>
        ${origin.input(t[board.originIs])}
      </div>
    </div>
    ${rows.error()}${cols.error()}${origin.error()}
    <div class="chips" role="group" aria-label=${t.sizes}>${COMMON_SIDES.map(
      (side) =>
        html`<button aria-pressed=${board.rows === side && board.cols === side} @click=${() => reshape(resized(store.settings, { rows: side, cols: side }))}>${side}×${side}</button>`,
    )}</div>`;
}

const racers = [0, 1].map(
  (place) =>
    new Field(
      () => store.settings.targets[place]?.join() ?? "",
      (text, gesture) => {
        const targets = [...store.settings.targets];
        targets[Math.min(place, targets.length)] = parseSquare(targetName(place), text, store.settings.board);
        store.change({ targets: formatSquares(targets) }, gesture);
      },
    ),
);

export const racePanel = (): TemplateResult =>
  html`<p class="intro">${store.text.raceIntro}</p>
    <div class="fields">${racers.map((field, place) => field.labelled(targetName(place)))}</div>
    ${racers.map((field) => field.error())}`;
