import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { originOf } from "../../model/board.js";
import type { App } from "../app.js";
import { shareDialog } from "../share/dialog.js";
import { EXPERIMENTS, type Experiment, titlesOf } from "../state/experiments.js";
import { isJudging } from "../state/link.js";
import { boardPanel } from "./board/panel.js";
import { paintingBar } from "./board/walls.js";
import { checkView } from "./check/view.js";
import { experimentBar } from "./experiment/bar.js";
import { growthChart } from "./experiment/growth.js";
import { footer } from "./footer.js";
import { header } from "./header.js";
import { problemDialog } from "./problem/dialog.js";
import { homeworkDialog } from "./problem/homework.js";
import { racePanel } from "./race/panel.js";
import { codeBar, linkBar } from "./shared/bars.js";
import { headline } from "./shared/headline.js";

const PANELS = { board: boardPanel, race: racePanel };

function notice({ store: { t, lang }, notices }: App): TemplateResult | typeof nothing {
  const message = notices.current.value?.(t, lang);
  if (!message) return nothing;
  return html`<div class="notice" role="alert">
    <p>${message}</p><button @click=${() => notices.tell()}>${t.close}</button>
  </div>`;
}

function boards({ store: { t, experiment, settings }, figures }: App): TemplateResult {
  const heading = (name: Experiment, isTwin: boolean) => {
    const { twinIsRight, lines } = EXPERIMENTS[name];
    const isRight = twinIsRight === isTwin;
    const line = lines(originOf(settings.board).join(", "))[Number(isTwin)];
    return html`<div class="figure-head">
      <h3 class=${isRight ? "good" : "bad"}>${titlesOf(name, t)[Number(isTwin)]}</h3>
      <code>${line}</code>
    </div>`;
  };
  const figure = (element: Element, isTwin: boolean) =>
    html`<div class="figure">${experiment ? heading(experiment, isTwin) : nothing}${element}</div>`;
  return html`<div class="boards">${figure(figures.board, false)}${experiment ? figure(figures.twin, true) : nothing}</div>`;
}

function boardAndPanel(app: App, mode: keyof typeof PANELS): TemplateResult {
  const { store } = app;
  return html`${boards(app)}
    ${store.experiment === "mark" ? html`<div class="panel">${growthChart(store, app.growth)}</div>` : nothing}
    <div class="panel">${keyed(mode, PANELS[mode](app))}</div>`;
}

/** The headline gives way to whatever holds the board in an unusual state. */
function aboveBoard(app: App): unknown {
  const { experiment, workspace } = app.store;
  const bars = [paintingBar(app), linkBar(app), experiment ? experimentBar(app, experiment) : codeBar(app)];
  return [
    ...bars,
    bars.every((bar) => bar === nothing) && !isJudging(workspace.mode) ? headline(app) : nothing,
  ];
}

export function page(app: App): TemplateResult {
  const { store } = app;
  const { experiment, settings, workspace } = store;
  const { mode } = workspace;
  const classes = [
    `mode-${mode}`,
    `controls-${settings.controls}`,
    experiment && `comparing about-${experiment}`,
    app.notices.current.value && "has-notice",
  ];
  return html`${header(app)}
    <main class=${classes.filter(Boolean).join(" ")}>
      ${notice(app)}${aboveBoard(app)}
      ${mode === "check" || mode === "judge" ? checkView(app, boards(app)) : boardAndPanel(app, mode)}
    </main>
    ${footer(app)}${shareDialog(app)}${problemDialog(app)}${homeworkDialog(app)}`;
}
