import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { LANGS, LANGUAGES, type Lang } from "../../text/index.js";
import { GLYPHS } from "../../view/glyphs.js";
import type { App } from "../app.js";
import { shareDialog } from "../share/dialog.js";
import { EXPERIMENTS } from "../state/experiments.js";
import { MODES, type Mode } from "../state/link.js";
import { entering } from "../state/workspace.js";
import { answerPanel } from "./answer/panel.js";
import { waysLine } from "./board/numbers.js";
import { boardPanel } from "./board/panel.js";
import { paintingBar } from "./board/walls.js";
import { checkView } from "./check/view.js";
import { experimentBar } from "./experiment/bar.js";
import { growthChart } from "./experiment/growth.js";
import { racePanel } from "./race/panel.js";
import { rangeBar } from "./shared/teach.js";

const PANELS: Record<Exclude<Mode, "check">, (app: App) => TemplateResult> = {
  board: boardPanel,
  race: racePanel,
  judge: answerPanel,
};

function header({ store, sharing }: App): TemplateResult {
  const { t, lang, workspace } = store;
  const next = LANGS[(LANGS.indexOf(lang) + 1) % LANGS.length] as Lang;
  const tab = (mode: Mode) =>
    html`<button aria-current=${mode === workspace.mode ? "page" : nothing}
      @click=${() => store.apply((now) => entering(now, mode))}>${t.modes[mode]}</button>`;
  return html`<header>
    <h1><svg viewBox="0 0 100 100" aria-hidden="true"><path d=${GLYPHS.knight} fill-rule="evenodd"/></svg>Leaper</h1>
    <nav aria-label=${t.views}>${MODES.map(tab)}<a href="lesson-${lang}.html">${t.lesson}</a></nav>
    <div class="row">
      <button lang=${LANGUAGES[next].tag}
        @click=${() => store.apply((now) => ({ ...now, lang: next }))}>${LANGUAGES[next].name}</button>
      <button class="primary" @click=${() => sharing.show()}>${t.share}</button>
    </div>
  </header>`;
}

function notice({ store: { t, lang }, notices }: App): TemplateResult | typeof nothing {
  const message = notices.current.value?.(t, lang);
  if (!message) return nothing;
  return html`<div class="notice" role="alert">
    <p>${message}</p><button @click=${() => notices.tell()}>${t.close}</button>
  </div>`;
}

function boards({ store: { t, experiment }, figures }: App): TemplateResult {
  const figure = (element: Element, isTwin: boolean) => {
    const isRight = experiment && EXPERIMENTS[experiment].twinIsRight === isTwin;
    const title = experiment && t.experiments[experiment][isRight ? "right" : "other"];
    return html`<div class="figure">
      ${title ? html`<h3 class=${isRight ? "good" : "bad"}>${title}</h3>` : nothing}${element}
    </div>`;
  };
  return html`<div class="boards">${figure(figures.board, false)}${experiment ? figure(figures.twin, true) : nothing}</div>`;
}

function boardAndPanel(app: App, mode: keyof typeof PANELS): TemplateResult {
  const { store, tools } = app;
  // A section's toggle does not bubble.
  const countSections = {
    capture: true,
    handleEvent: ({ currentTarget }: Event) =>
      (tools.longPanel.value = (currentTarget as Element).querySelectorAll("details[open]").length > 1),
  };
  return html`${boards(app)}${mode === "board" ? waysLine(app) : nothing}
    ${store.experiment === "mark" ? html`<div class="panel">${growthChart(app)}</div>` : nothing}
    <div class="panel" @toggle=${countSections}>${keyed(mode, PANELS[mode](app))}</div>`;
}

export function page(app: App): TemplateResult {
  const { store, tools } = app;
  const { experiment, settings, workspace } = store;
  const { mode } = workspace;
  const classes = [
    `mode-${mode}`,
    `controls-${settings.controls}`,
    experiment && "comparing",
    tools.longPanel.value && "long-panel",
  ];
  return html`${header(app)}
    <main class=${classes.filter(Boolean).join(" ")}>
      ${notice(app)}${paintingBar(app)}${rangeBar(app)}${experiment ? experimentBar(app, experiment) : nothing}
      ${mode === "check" ? checkView(app, boards(app)) : boardAndPanel(app, mode)}
    </main>
    ${shareDialog(app)}`;
}
