import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Settings } from "../../model/settings.js";
import type { Host } from "../host.js";
import type { Player } from "../state/player.js";
import type { Quiz } from "../state/quiz.js";
import { iconButton } from "./icons.js";

export function playBar(host: Host, settings: Settings, player: Player): TemplateResult {
  const [frame, t] = [host.frame(), host.text()];
  const { first = 0, last = 0 } = frame ?? {};
  const step = frame?.moment.step ?? 0;
  const seek = (event: Event) => player.goTo((event.target as HTMLInputElement).valueAsNumber);
  return html`<div class="controls">
    <div class="transport">
      ${iconButton("back", t.back, () => player.move(-1), step === first)}
      ${iconButton(player.playing ? "pause" : "play", player.playing ? t.pause : t.play, () => player.toggle())}
      ${iconButton("forward", t.forward, () => player.move(1), step === last && settings.step !== undefined)}
    </div>
    <label class="seek"><input type="range" aria-label=${t.step} min=${first} max=${last} .value=${live(String(step))} @input=${seek}><span>${step}/${last}</span></label>
    <div class="pace">
      ${settings.range || settings.predict ? nothing : html`<button title=${t.switchBy} @click=${() => player.switchBy()}>${t.by[settings.by]}</button>`}
      <button class="speed" title=${t.speed(player.speed)} aria-label=${t.speed(player.speed)} @click=${() => player.nextSpeed()}>${player.speed}×</button>
    </div>
  </div>`;
}

export function quizBar(host: Host, quiz: Quiz): TemplateResult {
  const [frame, t] = [host.frame(), host.text()];
  const reasons = frame ? quiz.reasons(frame) : [];
  const label = frame && frame.moment.step === frame.last ? t.again : quiz.review ? t.next : t.check;
  return html`<div class="quiz">
    <button class="primary" @click=${() => quiz.advance()}>${label}</button>
    ${reasons.length > 0 ? html`<ul tabindex="0">${reasons.map((reason) => html`<li>${reason}</li>`)}</ul>` : nothing}
  </div>`;
}
