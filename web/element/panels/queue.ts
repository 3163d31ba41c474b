import { html, nothing, type TemplateResult } from "lit-html";
import { type Square, squareAt } from "../../model/square.js";
import type { BoardText } from "../../text/index.js";
import { coloursOf, shadesOf } from "../../view/palette.js";
import type { BoardState } from "../state/board-state.js";
import type { OnShow } from "../state/on-show.js";
import type { QueueState } from "../state/timeline.js";
import type { Context } from "./context.js";

// A long queue shows its two ends, and an array the last of its spent entries.
const SHOWN_AT_FRONT = 40;
const SHOWN_AT_BACK = 24;
const SHOWN_SPENT = 64;
const CHART_POINTS = 100;

const span = (from: number, to: number) => Array.from({ length: Math.max(0, to - from) }, (_, k) => from + k);

/** Lights a square while the pointer or the focus is on something that stands for it. */
export const pointAt = (state: BoardState, lit?: Square, tried?: number) => () =>
  state.attend({ lit, tried });

function entries({ state, settings, t }: Context, onShow: OnShow, queue: QueueState): unknown[] {
  const { taken, pushed } = queue;
  const array = settings.code === "array";
  const shades = shadesOf(onShow.ground.palette, onShow.ground.farthest);

  const entry = (push: number) => {
    const { index, distance, repeat } = queue.entry(push);
    const square = squareAt(onShow.ground, index);
    const name = onShow.name(square);
    const spent = push < taken;
    const { fill, ink } = coloursOf(shades, distance);
    return html`<li class="entry ${spent ? "spent" : ""} ${repeat ? "copy" : ""}"
      .style=${spent ? "" : `background:${fill};color:${ink}`} title=${t.entry(name, distance, repeat)}
      @pointerenter=${pointAt(state, square)} @pointerleave=${pointAt(state)}>${name}<small>${distance}</small></li>`;
  };
  const gap = (count: number) => (count > 0 ? html`<li class="gap">… ${t.more(count)}</li>` : nothing);
  const frontEnd = Math.min(pushed, taken + SHOWN_AT_FRONT);
  const backStart = Math.max(frontEnd, pushed - SHOWN_AT_BACK);
  const spentStart = Math.max(0, taken - SHOWN_SPENT);
  return [
    array ? [gap(spentStart), span(spentStart, taken).map(entry)] : nothing,
    html`<li class="end head">${array ? `head=${taken}` : taken < pushed ? t.front : t.emptyQueue}</li>`,
    span(taken, frontEnd).map(entry),
    gap(backStart - frontEnd),
    span(backStart, pushed).map(entry),
    array || taken < pushed ? html`<li class="end">${array ? `tail=${pushed}` : t.rear}</li>` : nothing,
  ];
}

/** The queue's length over the whole search, with the present marked. */
function growthChart({ record, taken }: QueueState, t: BoardText): TemplateResult {
  const lengths = span(0, CHART_POINTS + 1).map((point) => {
    const step = Math.round((point * record.steps) / CHART_POINTS);
    return record.pushesBy(step) - step;
  });
  const most = Math.max(...lengths, 1);
  const outline = lengths.map((length, point) => `L${point} ${20 - (19 * length) / most}`).join("");
  const now = (CHART_POINTS * taken) / (record.steps || 1);
  return html`<svg class="growth" viewBox="0 0 100 20" preserveAspectRatio="none" role="img" aria-label=${t.growth}>
    <path d=${`M0 20${outline}V20z`}/><path class="now" d=${`M${now} 0V20`}/>
  </svg>`;
}

export function queuePanel(context: Context): TemplateResult {
  const { onShow, t } = context;
  const queue = onShow?.moment.queue;
  const items = onShow && (queue ? entries(context, onShow, queue) : html`<li class="gap">${t.noQueue}</li>`);
  return html`<div class="heading"><b>${t.queue}</b>${queue ? growthChart(queue, t) : nothing}</div>
    <ol class="queue" tabindex="0" aria-label=${t.queue}>${items}</ol>`;
}
