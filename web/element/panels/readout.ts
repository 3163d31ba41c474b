// Beneath the board: the legend, the targets and the counters.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Square, targetName } from "../../model/square.js";
import { wayOf } from "../../searches/index.js";
import type { BoardText } from "../../text/index.js";
import { css, shadesOf } from "../../view/palette.js";
import { toggleFullScreen } from "../parts.js";
import type { OnShow } from "../state/on-show.js";
import { showsCounters } from "../state/searches.js";
import type { Context } from "./context.js";
import { iconButton } from "./icons.js";
import { distanceWords, raceResult } from "./narration.js";

/** A board with a longer side may need zooming to be read. */
const SMALL_SIDE = 16;

function legend({ ground, solved }: OnShow, t: BoardText): TemplateResult {
  const parity = ground.palette === "parity";
  const table = shadesOf(ground.palette, ground.farthest).table.slice(0, parity ? 2 : ground.farthest + 1);
  const bands = table.map((rgb, place) => `${css(rgb)} 0 ${((place + 1) / table.length) * 100}%`);
  const [low, high] = parity ? t.parity : [0, ground.farthest];
  const walls = ground.walls
    ? html`<span class="walls"><i class="wall"></i>${t.outcomes.wall}</span>`
    : nothing;
  if (ground.palette === "regions")
    return html`<span>${t.regionCount(solved.solution.farthest)}</span>${walls}`;
  return html`<span class="scale">${low}<i class="ramp" role="img" aria-label=${t.legend}
      .style=${`background:linear-gradient(90deg,${bands})`}></i>${high}</span>
    <span><i class="hatched"></i>${t.unreachable}</span>
    ${walls}`;
}

export function legendBar({ settings, onShow, stage, element, t }: Context): TemplateResult {
  const { board, view, wheel, controls, predict } = settings;
  const zooms = Math.max(board.rows, board.cols) > SMALL_SIDE || view || wheel === "zoom";
  const presents = element.ownerDocument.fullscreenEnabled && (controls !== "none" || predict);
  const zoomButtons = () => [
    iconButton("zoomOut", t.zoomOut, () => stage.zoomOut()),
    iconButton("zoomIn", t.zoomIn, () => stage.zoomIn()),
    iconButton("fit", t.fit, () => stage.fit()),
  ];
  return html`<div class="bar">
    <div class="legend">${onShow ? legend(onShow, t) : nothing}</div>
    ${zooms ? zoomButtons() : nothing}
    ${presents ? iconButton("fullScreen", t.fullScreen, () => toggleFullScreen(element)) : nothing}
  </div>`;
}

export function targetsBar({ settings, onShow, t }: Context): TemplateResult | typeof nothing {
  const { targets } = settings;
  if (targets.length === 0) return nothing;
  const words = (place: number) => {
    const distance = onShow?.targetDistance(place);
    if (!onShow || distance === undefined) return "…";
    const right = onShow.field.at(...(targets[place] as Square));
    return distance === right ? distanceWords(settings, distance, t) : t.instead(distance, right);
  };
  return html`<div class="targets">
    ${targets.map((_, place) => html`<span><b class="letter">${targetName(place)}</b> ${words(place)}</span>`)}
    <strong>${onShow && raceResult(onShow, t)}</strong>
  </div>`;
}

function counter(label: string, value?: number, tone = "", total?: number): TemplateResult {
  const outOf = total && total !== value ? html`<small> / ${total.toLocaleString("en")}</small>` : nothing;
  return html`<div class=${tone}><dt>${label}</dt><dd>${value?.toLocaleString("en") ?? "–"}${outOf}</dd></div>`;
}

export function counters({ settings, onShow, t }: Context): TemplateResult | typeof nothing {
  if (!showsCounters(settings) || onShow?.annotations.timeline) return nothing;
  const queue = onShow?.moment.queue;
  const countsWrong =
    (settings.markOn === "pop" || settings.attributes.order) &&
    wayOf(settings).endsWithField &&
    !settings.regions;
  return html`<dl class="counters">
    ${counter(t.pushes, queue?.allPushed, "", onShow?.timeline.pushes)}
    ${counter(t.taken, queue?.allTaken)}
    ${counter(t.waiting, queue?.waiting)}
    ${countsWrong ? counter(t.wrongDistances, queue && (onShow?.wrong ?? 0), onShow?.wrong ? "bad" : "") : nothing}
  </dl>`;
}
