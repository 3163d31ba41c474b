// The first board fills itself a layer at a time, once, and gives way to the first thing that the reader does.
import { differences } from "../../../model/attributes.js";
import type { App } from "../../app.js";
import { KNIGHT } from "../../state/workspace.js";

const LAYER_MS = 380;

export function playOpening({ store, tools, figures }: App): void {
  const isFirstBoard =
    store.workspace.mode === "board" && differences(store.settings.attributes, KNIGHT).length === 0;
  if (!isFirstBoard || matchMedia("(prefers-reduced-motion)").matches) return;
  const ended = new AbortController();
  const end = () => {
    ended.abort();
    clearInterval(timer);
    tools.opening.value = undefined;
  };
  const timer = setInterval(() => {
    const step = (tools.opening.value ?? 0) + 1;
    if (figures.board.field && step >= figures.board.steps) end();
    else tools.opening.value = step;
  }, LAYER_MS);
  tools.opening.value = 0;
  for (const type of ["pointerdown", "keydown", "input", "click", "wheel", "popstate", "beforeprint"])
    addEventListener(type, end, { capture: true, passive: true, signal: ended.signal });
}
