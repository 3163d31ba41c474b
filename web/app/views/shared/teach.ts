import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../../app.js";
import { beginExperiment, EXPERIMENTS, type Experiment } from "../../state/experiments.js";
import { checkbox } from "../../ui/widgets.js";

export function teachPanel({ store, notices }: App): TemplateResult {
  const { t } = store;
  const { controls, predict, arrows, regions } = store.settings;
  const showCode = (on: boolean) =>
    store.edit(
      on
        ? { controls: "full", by: "square", step: "1", predict: undefined }
        : { controls: undefined, by: undefined, step: undefined },
    );
  const setPredict = (on: boolean) =>
    notices.attempt(() => store.edit({ predict: on ? "" : undefined, by: undefined, step: undefined }));
  const showParents = (on: boolean) => store.edit({ arrows: on ? "parents" : undefined });
  const hasLayers = !regions && !["order", "meet", "starts"].includes(store.experiment ?? "");
  const experimentButton = (name: Experiment) => {
    const begin = () => {
      store.apply((workspace) => beginExperiment(workspace, name));
      scrollTo(0, 0);
    };
    return html`<button @click=${begin}>${t.experiments[name].title}</button>`;
  };
  return html`${checkbox(t.showCode, controls === "full", showCode)}${checkbox(t.showParents, arrows.includes("parents"), showParents)}
    ${hasLayers ? checkbox(t.predict, predict, setPredict) : nothing}
    <div class="experiments">${(Object.keys(EXPERIMENTS) as Experiment[]).map(experimentButton)}</div>`;
}

/** A link may confine the steps. This says so, and lets them go. */
export function rangeBar({ store }: App): TemplateResult | typeof nothing {
  const { t, settings } = store;
  if (!settings.range) return nothing;
  return html`<div class="mode-bar">
    <p class="hint">${t.confined(...settings.range)}</p>
    <button @click=${() => store.edit({ range: undefined })}>${t.allSteps}</button>
  </div>`;
}
