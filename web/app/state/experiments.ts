// An experiment is a setting of the board. The page puts the other way beside it.
import type { Attributes } from "../../model/attributes.js";
import type { Settings } from "../../model/settings.js";
import { OPENING, RACE, store } from "./store.js";

export type Experiment = "mark" | "stop" | "search";

export const EXPERIMENTS: Record<Experiment, { board: Attributes; twin: Attributes; twinIsRight: boolean }> =
  {
    mark: {
      board: { ...OPENING, "mark-on": "pop", controls: "full", step: "3" },
      twin: { "mark-on": "push" },
      twinIsRight: true,
    },
    stop: { board: { ...RACE, stop: "targets" }, twin: { stop: "end" }, twinIsRight: false },
    search: {
      board: { ...RACE, stop: "targets", search: "each", view: "1,1 45,45" },
      twin: { search: "shared" },
      twinIsRight: true,
    },
  };

export function experimentOf(settings: Settings): Experiment | undefined {
  if (store.judging) return undefined;
  if (settings.markOn === "pop") return "mark";
  return settings.search === "each" ? "search" : settings.stop === "targets" ? "stop" : undefined;
}

let before = store.link;

export function beginExperiment(experiment: Experiment, changes: Attributes = {}): void {
  if (!experimentOf(store.settings)) before = store.link;
  const attributes = { ...EXPERIMENTS[experiment].board, ...changes };
  store.open({ ...store.link, mode: attributes.goal ? "race" : "board", attributes });
  scrollTo(0, 0);
}

export const endExperiment = (): void => store.open({ ...before, lang: store.link.lang });
