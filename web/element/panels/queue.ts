import { html, nothing, type TemplateResult } from "lit-html";
import { type Square, squareAt } from "../../model/square.js";
import type { Recording } from "../../model/trace.js";
import { coloursOf, shadesOf } from "../../view/palette.js";
import type { Host } from "../host.js";
import type { Frame } from "../state/on-show.js";

// A long queue shows its two ends, and an array the last of its spent entries.
const SHOWN_AT_FRONT = 40;
const SHOWN_AT_BACK = 24;
const SHOWN_SPENT = 64;
const CHART_POINTS = 100;

const span = (from: number, to: number) => Array.from({ length: Math.max(0, to - from) }, (_, k) => from + k);

/** Lights a square while the pointer or the focus is on something that stands for it. */
export const pointAt = (host: Host, lit?: Square, tried?: number) => () => {
  Object.assign(host.attention, { lit, tried });
  host.render();
};

function entries(
  host: Host,
  frame: Frame,
  { entry: entryAt, taken, pushed }: NonNullable<Frame["moment"]["queue"]>,
): unknown[] {
  const t = host.text();
  const array = frame.settings.code === "array";
  const shades = shadesOf(frame.ground.palette, frame.ground.farthest);
  const entry = (push: number) => {
    const { index, distance, repeat: copy } = entryAt(push);
    const square = squareAt(frame.ground, index);
    const spent = push < taken;
    const { fill, ink } = coloursOf(shades, distance);
    return html`<li class="entry ${spent ? "spent" : ""} ${copy ? "copy" : ""}" .style=${spent ? "" : `background:${fill};color:${ink}`} title=${t.entry(frame.name(square), distance, copy)} @pointerenter=${pointAt(host, square)} @pointerleave=${pointAt(host)}>${frame.name(square)}<small>${distance}</small></li>`;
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
function growthChart(host: Host, record: Recording, taken: number): TemplateResult {
  const lengths = span(0, CHART_POINTS + 1).map((point) => {
    const step = Math.round((point * record.steps) / CHART_POINTS);
    return record.pushesBy(step) - step;
  });
  const most = Math.max(...lengths, 1);
  const outline = lengths.map((length, point) => `L${point} ${20 - (19 * length) / most}`).join("");
  const now = (CHART_POINTS * taken) / (record.steps || 1);
  return html`<svg class="growth" viewBox="0 0 100 20" preserveAspectRatio="none" role="img" aria-label=${host.text().growth}><path d=${`M0 20${outline}V20z`}/><path class="now" d=${`M${now} 0V20`}/></svg>`;
}

export function queuePanel(host: Host): TemplateResult {
  const [frame, t] = [host.frame(), host.text()];
  const queue = frame?.moment.queue;
  return html`<div class="heading"><b>${t.queue}</b>${queue ? growthChart(host, queue.record, queue.taken) : nothing}</div>
    <ol class="queue" tabindex="0" aria-label=${t.queue}>${frame && queue ? entries(host, frame, queue) : frame ? html`<li class="gap">${t.noQueue}</li>` : nothing}</ol>`;
}
