// An experiment is a setting of the board. The page puts the other way beside it.
import { type Attributes, DEFAULTS } from "../../model/attributes.js";
import type { Settings } from "../../model/settings.js";
import { RACE, slotOf, type Workspace, withBoard } from "./workspace.js";

export type Experiment = "mark" | "stop" | "search";

export const EXPERIMENTS: Record<Experiment, { board: Attributes; twin: Attributes; twinIsRight: boolean }> =
  {
    mark: {
      board: { ...DEFAULTS, "mark-on": "pop", controls: "full", step: "3" },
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

export function experimentOf(workspace: Workspace, settings: Settings): Experiment | undefined {
  if (slotOf(workspace) !== "experiment") return undefined;
  return settings.markOn === "pop" ? "mark" : settings.search === "each" ? "search" : "stop";
}

export function beginExperiment(workspace: Workspace, name: Experiment, changes: Attributes = {}): Workspace {
  const attributes = { ...EXPERIMENTS[name].board, ...changes };
  const mode = attributes.goal ? "race" : "board";
  const from = (slotOf(workspace) === "experiment" && workspace.experiment?.from) || workspace.mode;
  return withBoard({ ...workspace, mode, experiment: { mode, from } }, attributes);
}

export const endExperiment = (workspace: Workspace): Workspace => ({
  ...workspace,
  mode: workspace.experiment?.from ?? workspace.mode,
  experiment: undefined,
});
