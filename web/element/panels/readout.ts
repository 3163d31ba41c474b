// Beneath the board: the legend, the targets and the counters.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Settings } from "../../model/settings.js";
import { type Square, targetName } from "../../model/square.js";
import type { BoardText } from "../../text/index.js";
import { css, shadesOf } from "../../view/palette.js";
import type { Host } from "../host.js";
import { toggleFullScreen } from "../input/keys.js";
import type { Frame } from "../state/on-show.js";
import { showsCounters } from "../state/searches.js";
import { iconButton } from "./icons.js";
import { distanceWords, raceResult } from "./narration.js";

/** A board with a longer side may need zooming to be read. */
const SMALL_SIDE = 16;

function legend({ ground }: Frame, t: BoardText): TemplateResult {
  const parity = ground.palette === "parity";
  const table = shadesOf(ground.palette, ground.farthest).table.slice(0, parity ? 2 : ground.farthest + 1);
  const bands = table.map((rgb, place) => `${css(rgb)} 0 ${((place + 1) / table.length) * 100}%`);
  const [low, high] = parity ? t.parity : [0, ground.farthest];
  return html`<span class="scale">${low}<i class="ramp" role="img" aria-label=${t.legend} .style=${`background:linear-gradient(90deg,${bands})`}></i>${high}</span>
    <span><i class="hatched"></i>${t.unreachable}</span>
    ${ground.walls ? html`<span><i class="wall"></i>${t.outcomes.wall}</span>` : nothing}`;
}

export function legendBar(host: Host, settings: Settings | undefined): TemplateResult {
  const { stage, element } = host;
  const [frame, t] = [host.frame(), host.text()];
  const { rows = 0, cols = 0 } = settings?.board ?? {};
  const zooms = Math.max(rows, cols) > SMALL_SIDE || settings?.view || settings?.wheel === "zoom";
  const presents = document.fullscreenEnabled && (settings?.controls !== "none" || settings.predict);
  return html`<div class="bar">
    <div class="legend">${frame ? legend(frame, t) : nothing}</div>
    ${zooms ? [iconButton("zoomOut", t.zoomOut, () => stage.move(0.5)), iconButton("zoomIn", t.zoomIn, () => stage.move(2)), iconButton("fit", t.fit, () => stage.fit())] : nothing}
    ${presents ? iconButton("fullScreen", t.fullScreen, () => toggleFullScreen(element)) : nothing}
  </div>`;
}

export function targetsBar(
  { targets }: Settings,
  frame: Frame | undefined,
  t: BoardText,
): TemplateResult | typeof nothing {
  if (targets.length === 0) return nothing;
  const words = (place: number) => {
    const distance = frame?.targetDistance(place);
    if (!frame || distance === undefined) return "…";
    const right = frame.field.at(...(targets[place] as Square));
    return distance === right ? distanceWords(distance, t) : t.instead(distance, right);
  };
  return html`<div class="targets">
    ${targets.map((_, place) => html`<span><b class="letter">${targetName(place)}</b> ${words(place)}</span>`)}
    <strong>${frame && raceResult(frame, t)}</strong>
  </div>`;
}

export function counters(
  settings: Settings,
  frame: Frame | undefined,
  t: BoardText,
): TemplateResult | typeof nothing {
  if (!showsCounters(settings)) return nothing;
  const queue = frame?.moment.queue;
  const counter = (label: string, value?: number, tone = "", total?: number) =>
    html`<div class=${tone}><dt>${label}</dt><dd>${value?.toLocaleString("en") ?? "–"}${total && total !== value ? html`<small> / ${total.toLocaleString("en")}</small>` : nothing}</dd></div>`;
  return html`<dl class="counters">
    ${counter(t.pushes, queue?.allPushed, "", frame?.solved.timeline.pushes)}${counter(t.taken, queue?.allTaken)}${counter(t.waiting, queue && queue.pushed - queue.taken)}
    ${settings.markOn === "pop" && settings.search === "shared" ? counter(t.wrongDistances, frame?.wrong, frame?.wrong ? "bad" : "") : nothing}
  </dl>`;
}
