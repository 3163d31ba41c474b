import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../../app.js";
import {
  beginExperiment,
  EXPERIMENTS,
  type Experiment,
  hasOwnBoard,
  onOwnBoard,
} from "../../state/experiments.js";
import { closeUp, withoutCloseUp } from "../../state/framing.js";
import type { Store } from "../../state/store.js";
import { checkbox } from "../../ui/widgets.js";

const viewFor = ({ settings, experiment }: Store, isClose: boolean) =>
  isClose ? closeUp(settings) : withoutCloseUp(settings, Boolean(experiment));

export function showCode(store: Store, on: boolean): void {
  store.edit(
    on
      ? {
          view: viewFor(store, on),
          controls: "full",
          by: "square",
          step: "1",
          predict: undefined,
          selected: undefined,
          values: undefined,
        }
      : { view: viewFor(store, on), controls: undefined, by: undefined, step: undefined },
  );
  scrollTo(0, 0);
}

export function codeButton({ store }: App): TemplateResult {
  const isOn = store.settings.controls === "full";
  return html`<button aria-pressed=${isOn} @click=${() => showCode(store, !isOn)}>${store.t.showCode}</button>`;
}

export function teachPanel({ store, notices }: App): TemplateResult {
  const { t, experiment } = store;
  const { board, predict, arrows, regions } = store.settings;
  const setPredict = (on: boolean) =>
    notices.attempt(() => {
      store.edit({
        view: viewFor(store, on),
        predict: on ? "" : undefined,
        by: undefined,
        step: undefined,
        selected: undefined,
        values: undefined,
      });
      scrollTo(0, 0);
    });
  const showParents = (on: boolean) =>
    store.edit({
      arrows:
        [...arrows.filter((kind) => kind !== "parents"), ...(on ? ["parents"] : [])].join(" ") || undefined,
    });
  const hasLayers = !regions && !board.costs && (!experiment || EXPERIMENTS[experiment].hasLayers);
  const experimentButton = (name: Experiment) => {
    const begin = () => {
      store.apply((workspace) =>
        beginExperiment(
          workspace,
          name,
          workspace.mode === "board" && hasOwnBoard(workspace) ? onOwnBoard(workspace, name) : undefined,
        ),
      );
      scrollTo(0, 0);
    };
    return html`<button @click=${begin}>${t.experiments[name].title}</button>`;
  };
  return html`${checkbox(t.showParents, arrows.includes("parents"), showParents)}
    ${hasLayers ? checkbox(t.predict, predict, setPredict) : nothing}
    <div class="experiments">${(Object.keys(EXPERIMENTS) as Experiment[]).map(experimentButton)}</div>`;
}
