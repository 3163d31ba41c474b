// The element's whole shadow tree. Its height follows from the settings alone, so that nothing
// moves when the search comes back.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Settings } from "../../model/settings.js";
import { clamp } from "../../model/square.js";
import type { Host } from "../host.js";
import type { Player } from "../state/player.js";
import type { Quiz } from "../state/quiz.js";
import { codePanel } from "./code.js";
import { playBar, quizBar } from "./controls.js";
import { queuePanel } from "./queue.js";
import { counters, legendBar, targetsBar } from "./readout.js";

export interface Shell {
  host: Host;
  player: Player;
  quiz: Quiz;
  /** Those on show, or before the first search those asked for. */
  settings?: Settings;
  lang: string;
  status: string;
  /** For a screen reader. */
  news: string;
  keys: string;
  error?: string;
  /** Present while a slow search runs. */
  cancel?: () => void;
}

export function shell({
  host,
  player,
  quiz,
  settings,
  lang,
  status,
  news,
  keys,
  error,
  cancel,
}: Shell): TemplateResult {
  const [frame, t] = [host.frame(), host.text()];
  const { rows, cols } = settings?.board ?? { rows: 2, cols: 6 };
  const full = settings?.controls === "full";
  return html`<div class="root" lang=${lang}><div class="card ${full ? "full" : ""} by-${settings?.by}">
    <div class="main">
      <div class="stage ${settings?.editable.includes("walls") ? "paints" : ""}">
        <div class="spacer" .style=${`aspect-ratio:${clamp(cols / rows, 0.8, 3)};max-height:min(var(--leaper-board-height,420px),${rows * 72 + 30}px)`}></div>
        ${host.stage.canvas}
        <p class="keys" id="keys" ?hidden=${news !== ""}>${keys}</p>
        ${error ? html`<p class="notice error" role="alert">${error}</p>` : nothing}
        ${cancel ? html`<p class="notice" role="status"><progress aria-label=${t.working}></progress>${t.working}<button @click=${cancel}>${t.cancel}</button></p>` : nothing}
      </div>
      ${settings ? [legendBar(host, settings), targetsBar(settings, frame, t), html`<p class="status">${status}</p>`, counters(settings, frame, t)] : nothing}
      ${settings?.predict ? quizBar(host, quiz) : nothing}
      ${settings && settings.controls !== "none" ? playBar(host, settings, player) : nothing}
    </div>
    ${settings && full ? html`<div class="side"><div>${queuePanel(host)}${codePanel(host, settings)}</div></div>` : nothing}
    <p class="unseen" aria-live="polite" aria-atomic="true">${news}</p>
    ${host.stage.probes}
  </div></div>`;
}
