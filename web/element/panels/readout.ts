// Beneath the board: the targets and the counters.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Square, targetName } from "../../model/square.js";
import { wayOf } from "../../searches/index.js";
import { showsCounters } from "../state/searches.js";
import type { Context } from "./context.js";
import { distanceWords, raceResult } from "./narration.js";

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
  if (!showsCounters(settings) || settings.hide.includes("counters") || onShow?.annotations.timeline)
    return nothing;
  const queue = onShow?.moment.queue;
  const countsWrong =
    (settings.attributes["mark-on"] || settings.attributes.order) &&
    wayOf(settings).endsWithField &&
    !settings.regions;
  return html`<dl class="counters">
    ${counter(t.pushes, queue?.allPushed, "", onShow?.timeline.pushes)}
    ${counter(t.taken, queue?.allTaken)}
    ${counter(t.waiting, queue?.waiting)}
    ${settings.attributes["mark-on"] ? counter(t.duplicates, queue?.repeats, queue?.repeats ? "bad" : "") : nothing}
    ${countsWrong ? counter(t.wrongDistances, queue && (onShow?.wrong ?? 0), onShow?.wrong ? "bad" : "") : nothing}
  </dl>`;
}
