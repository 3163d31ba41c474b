import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { maySwitchBy } from "../state/player.js";
import type { Context } from "./context.js";
import { iconButton } from "./icons.js";
import { reasonsFor } from "./review.js";

export function playBar({ settings, onShow, player, t }: Context): TemplateResult {
  const { first = 0, last = 0 } = onShow ?? {};
  const step = onShow?.moment.step ?? 0;
  const [playing, speed] = [player.playing.value, player.speed.value];
  const seek = (event: Event) => player.goTo((event.target as HTMLInputElement).valueAsNumber);
  const pace = settings.regions && settings.by === "layer" ? t.byRegion : t.by[settings.by];
  const switchBy = html`<button title=${t.switchBy} @click=${() => player.switchBy()}>${pace}</button>`;
  return html`<div class="controls">
    <div class="transport">
      ${iconButton("back", t.back, () => player.back(), step === first)}
      ${iconButton(playing ? "pause" : "play", playing ? t.pause : t.play, () => player.toggle())}
      ${iconButton("forward", t.forward, () => player.forward(), step === last && settings.step !== undefined)}
    </div>
    <label class="seek">
      <input type="range" aria-label=${t.step} min=${first} max=${last} .value=${live(String(step))} @input=${seek}>
      <span>${step}/${last}</span>
    </label>
    <div class="pace">
      ${!maySwitchBy(settings) || onShow?.annotations.timeline ? nothing : switchBy}
      <button class="speed" title=${t.speed(speed)} aria-label=${t.speed(speed)}
        @click=${() => player.nextSpeed()}>${speed}×</button>
    </div>
  </div>`;
}

export function quizBar({ onShow, quiz, t }: Context): TemplateResult {
  const reasons = onShow ? reasonsFor(onShow, quiz.answer, t).map((reason) => html`<li>${reason}</li>`) : [];
  const label = onShow?.atEnd ? t.again : quiz.answer.review ? t.next : t.check;
  return html`<div class="quiz">
    <button class="primary" @click=${() => quiz.advance()}>${label}</button>
    ${reasons.length > 0 ? html`<ul tabindex="0">${reasons}</ul>` : nothing}
  </div>`;
}
