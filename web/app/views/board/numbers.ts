import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Field as Distances } from "../../../model/field.js";
import { clamp, parseSquare, type Square, squareAt } from "../../../model/square.js";
import { store } from "../../state/store.js";
import { board, passing } from "../../ui/figures.js";
import { copyButton, Field } from "../../ui/widgets.js";
import { Work } from "../../ui/work.js";

/** Counting waits for a drag to rest, so that it never costs a frame. */
const REST_MS = 120;
const FARTHEST_NAMED = 4;
const MOST_BARS = 120;
const LONGEST_COUNT = 24;

let tally: { field: Distances; layers: Uint32Array; reached: number; farthest: Square[] } | undefined;
let counted: { field: Distances | null; square?: string } = { field: null };
let timer: ReturnType<typeof setTimeout> | undefined;
const paths = new Work<string>();

function tallyOf(field: Distances): typeof tally {
  const layers = field.layers();
  const farthest: Square[] = [];
  for (let index = -1; farthest.length < Math.min(FARTHEST_NAMED, layers.at(-1) ?? 0); ) {
    index = field.distances.indexOf(layers.length - 1, index + 1);
    farthest.push(squareAt(field, index));
  }
  return { field, layers, reached: layers.reduce((sum, size) => sum + size), farthest };
}

function recount(): void {
  const { field } = board;
  const { selected, attributes } = store.settings;
  if (field === counted.field && attributes.selected === counted.square) return;
  counted = { field, square: attributes.selected };
  paths.clear();
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (!field) return;
    if (tally?.field !== field) tally = tallyOf(field);
    if (selected && selected[0] <= field.rows && selected[1] <= field.cols) {
      void paths.start(async (signal) => String(await field.countPaths(...selected, { signal })));
    }
    store.redraw();
  }, REST_MS);
}

const selection = new Field(
  () => store.settings.selected?.join() ?? "",
  (text) =>
    store.change(
      {
        selected: text.trim() ? parseSquare(store.text.square, text, store.settings.board).join() : undefined,
      },
      "quiet",
    ),
);

const pathsLabel = () => store.text[store.settings.board.originIs === "goal" ? "pathsFrom" : "pathsTo"];

function pathCount(digits = ""): TemplateResult {
  const t = store.text;
  if (digits.length <= LONGEST_COUNT) return html`${digits && BigInt(digits).toLocaleString("en")}`;
  return html`${digits[0]}.${digits.slice(1, 4)}×10<sup>${digits.length - 1}</sup> ${copyButton(t.digits(digits.length), digits)}`;
}

function layerChart(layers: Uint32Array): TemplateResult {
  const t = store.text;
  const last = layers.length - 1;
  const lit = passing.highlight === undefined ? undefined : Math.min(last, Number(passing.highlight));
  const light = (layer?: number) => {
    passing.highlight = layer === undefined ? undefined : String(clamp(layer, 0, last));
    store.redraw();
  };
  const point = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    light(Math.floor(((event.clientX - box.left) / box.width) * layers.length));
  };
  const press = (event: KeyboardEvent) => {
    const layer = { ArrowLeft: (lit ?? 0) - 1, ArrowRight: (lit ?? 0) + 1, Home: 0, End: last }[event.key];
    if (layer === undefined) return;
    event.preventDefault();
    light(layer);
  };
  const bars = Math.min(MOST_BARS, layers.length);
  const sizes = Array.from(
    { length: bars },
    (_, bar) => layers[Math.floor((bar * layers.length) / bars)] as number,
  );
  const most = Math.max(...sizes);
  const litBar = lit === undefined ? -1 : Math.floor((lit * bars) / layers.length);
  const caption = lit === undefined ? t.layerChart : t.layerSize(lit, layers[lit] as number);
  return html`<p class="label">${caption}</p>
    <div class="layers" role="slider" tabindex="0" aria-label=${t.layerChart} aria-valuemin="0" aria-valuemax=${last} aria-valuenow=${lit ?? 0} aria-valuetext=${caption}
      @pointermove=${point} @pointerdown=${point} @pointerleave=${(event: PointerEvent) => event.pointerType === "touch" || light()} @keydown=${press} @blur=${() => light()}>
      <svg viewBox="0 0 ${bars} 100" preserveAspectRatio="none" aria-hidden="true">${sizes.map(
        (size, bar) => {
          const height = Math.max(2, (100 * size) / most);
          return svg`<rect class=${bar === litBar ? "lit" : ""} x=${bar + 0.06} y=${100 - height} width=${bars > 40 ? 1 : 0.88} height=${height}/>`;
        },
      )}</svg>
      <span>0</span><span>${last}</span>
    </div>`;
}

export function numbersPanel(): TemplateResult | typeof nothing {
  recount();
  if (!tally) return nothing;
  const t = store.text;
  const { field, layers, reached, farthest } = tally;
  const unnamed = (layers.at(-1) ?? 0) - farthest.length;
  const label = pathsLabel();
  return html`<dl class="facts">
      <div><dt>${t.reached}</dt><dd>${t.outOf(reached, field.rows * field.cols)}</dd></div>
      <div><dt>${t.farthest(layers.length - 1)}</dt><dd>${farthest.map(
        (square) =>
          html`<button class="link" @click=${() => selection.type(square.join())}>${square.join()}</button>`,
      )}${unnamed > 0 ? t.andMore(unnamed) : nothing}</dd></div>
      <div><dt>${label} ${selection.input(label, { hint: t.pickSquare })}</dt><dd aria-live="polite" class="count">${selection.error() === nothing ? pathCount(paths.value) : nothing}</dd></div>
    </dl>
    ${selection.error()}${paths.status()}${layerChart(layers)}`;
}

/** The count again, for when the panel's is out of sight. */
export function waysLine(): TemplateResult | typeof nothing {
  const { selected, predict } = store.settings;
  if (!selected || predict || paths.value === undefined) return nothing;
  return html`<p class="ways">${pathsLabel()} ${selected.join()}: <b>${pathCount(paths.value)}</b></p>`;
}
