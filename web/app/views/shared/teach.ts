import { html, nothing, svg, type TemplateResult } from "lit-html";
import { trace } from "../../../index.js";
import { beginExperiment, EXPERIMENTS, type Experiment, endExperiment } from "../../state/experiments.js";
import { store } from "../../state/store.js";
import { board } from "../../ui/figures.js";
import { checkbox } from "../../ui/widgets.js";
import { Work } from "../../ui/work.js";

export function teachPanel(): TemplateResult {
  const t = store.text;
  const { controls, predict } = store.settings;
  const showCode = (on: boolean) =>
    store.change(
      on
        ? { controls: "full", by: "square", step: "1", predict: undefined }
        : { controls: undefined, by: undefined, step: undefined },
    );
  const setPredict = (on: boolean) =>
    store.change({ predict: on ? "" : undefined, by: undefined, step: undefined });
  return html`${checkbox(t.showCode, controls === "full", showCode)}${checkbox(t.predict, predict, setPredict)}
    <div class="experiments">${(Object.keys(EXPERIMENTS) as Experiment[]).map(
      (name) => html`<button @click=${() => beginExperiment(name)}>${t.experiments[name].title}</button>`,
    )}</div>`;
}

/** A link may confine the steps. This says so, and lets them go. */
export function rangeBar(): TemplateResult | typeof nothing {
  const { range } = store.settings;
  const t = store.text;
  return range
    ? html`<div class="mode-bar"><p class="hint">${t.confined(...range)}</p><button @click=${() => store.change({ range: undefined })}>${t.allSteps}</button></div>`
    : nothing;
}

const SIDES = Array.from({ length: 17 }, (_, place) => place + 4);
const growth = new Work<Record<"push" | "pop", number[]>>();
let growthAsked = false;

async function measureGrowth(signal: AbortSignal): Promise<Record<"push" | "pop", number[]>> {
  const pushes = { push: [] as number[], pop: [] as number[] };
  for (const markOn of ["push", "pop"] as const) {
    for (const side of SIDES)
      pushes[markOn].push(
        (await trace({ rows: side, cols: side, start: [1, 1] }, { markOn, signal })).pushes,
      );
  }
  return pushes;
}

export function growthChart(): TemplateResult {
  if (!growthAsked) void growth.start(measureGrowth);
  growthAsked = true;
  const t = store.text;
  const x = (side: number) => 62 + (side - 4) * 18;
  const y = (pushes: number) => 190 - (Math.log10(pushes) - 1) * 33;
  const line = (pushes: number[], kind: string, label: string) => {
    const last = pushes.at(-1) ?? 1;
    return svg`<g class=${kind}><polyline points=${pushes.map((count, place) => `${x(SIDES[place] as number)},${y(count)}`).join(" ")}/>
      <text x=${x(20) + 8} y=${y(last)}>${last.toLocaleString("en")}</text><text x=${x(20) + 8} y=${y(last) + 15}>${label}</text></g>`;
  };
  const { right, other } = t.experiments.mark;
  return html`<p class="hint">${t.popNote}</p><p class="label">${t.growth}</p>${growth.status()}
    <svg class="growth" viewBox="-16 0 500 226" role="img" aria-label=${t.growth}>
      ${[1, 2, 3, 4, 5, 6].map((power) => svg`<path d="M${x(4)} ${y(10 ** power)}H${x(20)}"/><text x=${x(4) - 6} y=${y(10 ** power) + 4} text-anchor="end">${(10 ** power).toLocaleString("en")}</text>`)}
      ${[4, 8, 12, 16, 20].map((side) => svg`<text x=${x(side)} y="206" text-anchor="middle">${side}</text>`)}
      <text x=${x(12)} y="222" text-anchor="middle">${t.side}</text>
      ${growth.value ? [line(growth.value.pop, "bad", other), line(growth.value.push, "good", right)] : nothing}
    </svg>`;
}

export function experimentBar(experiment: Experiment): TemplateResult {
  const t = store.text;
  const variant = (label: string, side: number, piece = "knight") => {
    const { attributes } = store.link;
    const chosen = attributes.rows === String(side) && attributes.piece === piece;
    const begin = () =>
      beginExperiment("mark", { rows: String(side), cols: String(side), piece, step: undefined });
    return html`<button aria-pressed=${chosen} @click=${begin}>${label}</button>`;
  };
  // The board keeps the focus, so that a presenter's clicker steps it.
  const present = () =>
    board
      .closest(".boards")
      ?.requestFullscreen()
      .then(() => board.focus());
  return html`<div class="experiment">
    <h2>${t.experiments[experiment].title}</h2>
    ${experiment === "mark" ? html`<div class="chips">${variant("8×8", 8)}${variant("20×20", 20)}${variant(t.twelveMoves, 3, "knight+elephant")}</div>` : nothing}
    <div class="row">
      ${document.fullscreenEnabled ? html`<button @click=${present}>${t.fullScreen}</button>` : nothing}
      <button @click=${endExperiment}>${t.endExperiment}</button>
    </div>
  </div>`;
}
