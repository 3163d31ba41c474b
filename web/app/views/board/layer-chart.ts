import { html, svg, type TemplateResult } from "lit-html";
import { clamp } from "../../../model/square.js";
import type { App } from "../../app.js";

const MOST_BARS = 120;

function bars(layers: Uint32Array, lit: number | undefined): TemplateResult {
  const count = Math.min(MOST_BARS, layers.length);
  const sizes = Array.from(
    { length: count },
    (_, bar) => layers[Math.floor((bar * layers.length) / count)] as number,
  );
  const most = Math.max(...sizes);
  const litBar = lit === undefined ? -1 : Math.floor((lit * count) / layers.length);
  const rects = sizes.map((size, bar) => {
    const height = Math.max(2, (100 * size) / most);
    return svg`<rect class=${bar === litBar ? "lit" : ""} x=${bar + 0.06} y=${100 - height}
      width=${count > 40 ? 1 : 0.88} height=${height}/>`;
  });
  return html`<svg viewBox="0 0 ${count} 100" preserveAspectRatio="none" aria-hidden="true">${rects}</svg>`;
}

/** Layers are counted from 0, and regions from 1. */
export function layerChart({ store: { t }, tools }: App, layers: Uint32Array, first = 0): TemplateResult {
  const [title, sizeOf] = first === 0 ? [t.layerChart, t.layerSize] : [t.regionChart, t.regionSize];
  const last = layers.length - 1;
  const lit = tools.layer.value === undefined ? undefined : Math.min(last, tools.layer.value);
  const light = (layer: number) => (tools.layer.value = clamp(layer, first, last));
  const putOut = () => (tools.layer.value = undefined);
  const point = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    light(first + Math.floor(((event.clientX - box.left) / box.width) * (layers.length - first)));
  };
  // A finger leaves as it lifts. Its layer stays lit, with the focus, so that a tap elsewhere puts it out.
  const lift = (event: PointerEvent) => {
    if (event.pointerType === "touch") (event.currentTarget as HTMLElement).focus({ preventScroll: true });
  };
  const leave = (event: PointerEvent) => event.pointerType === "touch" || putOut();
  const press = (event: KeyboardEvent) => {
    const layer = { ArrowLeft: (lit ?? 0) - 1, ArrowRight: (lit ?? 0) + 1, Home: 0, End: last }[event.key];
    if (layer === undefined) return;
    event.preventDefault();
    light(layer);
  };
  const caption = lit === undefined ? title : sizeOf(lit, layers[lit] as number);
  return html`<p class="label">${caption}</p>
    <div class="layers" role="slider" tabindex="0" aria-label=${title}
      aria-valuemin=${first} aria-valuemax=${last} aria-valuenow=${lit ?? first} aria-valuetext=${caption}
      @pointerdown=${point} @pointermove=${point} @pointerup=${lift} @pointerleave=${leave}
      @pointercancel=${putOut} @keydown=${press} @blur=${putOut}>
      ${bars(layers.subarray(first), lit === undefined ? lit : lit - first)}<span>${first}</span><span>${last}</span>
    </div>`;
}
