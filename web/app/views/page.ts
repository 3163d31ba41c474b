import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { LANGS, LANGUAGES, type Lang } from "../../text/index.js";
import { GLYPHS } from "../../view/glyphs.js";
import { openShare, shareContent, shareDialog } from "../share/dialog.js";
import { EXPERIMENTS, experimentOf } from "../state/experiments.js";
import { fitsAddress, MODES } from "../state/link.js";
import { store } from "../state/store.js";
import { board, showBoards, twin } from "../ui/figures.js";
import { section } from "../ui/widgets.js";
import { answerPanel } from "./answer/panel.js";
import { numbersPanel, waysLine } from "./board/numbers.js";
import { classicPieces, piecesPanel } from "./board/pieces.js";
import { puzzlePanel, racePanel } from "./board/puzzle.js";
import { paintingBar, wallsPanel } from "./board/walls.js";
import { checkPanel, showOverlay } from "./check/panel.js";
import { lookPanel } from "./shared/look.js";
import { experimentBar, growthChart, rangeBar, teachPanel } from "./shared/teach.js";

export const lessonPage = (lang: Lang): string => `lesson-${lang}.html`;

function header(): TemplateResult {
  const t = store.text;
  const next = LANGS[(LANGS.indexOf(store.lang) + 1) % LANGS.length] as Lang;
  return html`<header>
    <h1><svg viewBox="0 0 100 100" aria-hidden="true"><path d=${GLYPHS.knight} fill-rule="evenodd"/></svg>Leaper</h1>
    <nav aria-label=${t.views}>
      ${MODES.map((mode) => html`<button aria-current=${mode === store.link.mode ? "page" : nothing} @click=${() => store.enter(mode)}>${t.modes[mode]}</button>`)}
      <a href=${lessonPage(store.lang)}>${t.lesson}</a>
    </nav>
    <div class="row">
      <button lang=${LANGUAGES[next].tag} @click=${() => store.open({ ...store.link, lang: next }, "quiet")}>${LANGUAGES[next].name}</button>
      <button class="primary" @click=${openShare}>${t.share}</button>
    </div>
  </header>`;
}

function panel(): unknown {
  const t = store.text;
  const { mode } = store.link;
  const { predict } = store.settings;
  if (mode === "judge") return answerPanel();
  if (mode === "check") return checkPanel();
  const tooLong = !fitsAddress(store.link);
  const [teach, look] = [section(t.teach, teachPanel(), mode === "race"), section(t.look, lookPanel())];
  if (mode === "race") return html`${racePanel()}<div>${teach}${look}</div>`;
  return html`${puzzlePanel()}${classicPieces()}
    ${tooLong ? html`<p class="hint">${t.noLink} <button class="link" @click=${openShare}>${t.saveBoard}</button></p>` : nothing}
    <div>${section(t.morePieces, piecesPanel())}${section(t.walls, wallsPanel())}${teach}${predict ? nothing : section(t.numbers, numbersPanel(), true)}${look}</div>`;
}

function notice(): TemplateResult | typeof nothing {
  const t = store.text;
  const { message, action } = store.notice ?? {};
  if (!message) return nothing;
  return html`<div class="notice" role="alert"><p>${message(t)}</p>
    ${action ? html`<button class="primary" @click=${action.run}>${action.label(t)}</button>` : nothing}
    <button @click=${() => store.tell()}>${action ? t.later : t.close}</button></div>`;
}

export function drawPage(): void {
  const t = store.text;
  const experiment = experimentOf(store.settings);
  const figure = (element: Element, isTwin: boolean) => {
    const isRight = experiment && EXPERIMENTS[experiment].twinIsRight === isTwin;
    return html`<div class="figure">${experiment ? html`<h3 class=${isRight ? "good" : "bad"}>${t.experiments[experiment][isRight ? "right" : "other"]}</h3>` : nothing}${element}</div>`;
  };
  if (document.documentElement.lang !== LANGUAGES[store.lang].tag)
    document.documentElement.lang = LANGUAGES[store.lang].tag;
  document.title = t.title;
  // The panel first: it may start work, or drop a result that the board must not show.
  const controls = panel();
  showOverlay();
  showBoards();
  render(
    html`${header()}
    <main class="mode-${store.link.mode} ${experiment ? "comparing" : ""} controls-${store.settings.controls}">
      ${notice()}${paintingBar()}${rangeBar()}${experiment ? experimentBar(experiment) : nothing}
      <div class="boards">${figure(board, false)}${experiment ? figure(twin, true) : nothing}</div>
      ${store.link.mode === "board" ? waysLine() : nothing}
      ${experiment === "mark" ? html`<div class="panel">${growthChart()}</div>` : nothing}
      <div class="panel">${keyed(store.link.mode, controls)}</div>
    </main>${shareDialog}`,
    document.body,
  );
  render(shareContent(), shareDialog);
}
