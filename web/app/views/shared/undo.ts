import { html, type TemplateResult } from "lit-html";
import type { Store } from "../../state/store.js";
import type { Direction } from "../../state/trail.js";

const ARROWS = {
  past: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  future: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
};

export function undoButtons(store: Store): TemplateResult {
  const button = (towards: Direction, label: string, keys: string) =>
    html`<button class="icon" aria-label=${label} title="${label} (${keys})"
      aria-disabled=${store.trail[towards].length === 0} @click=${() => store.retrace(towards)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ARROWS[towards]}/></svg>
    </button>`;
  return html`${button("past", store.t.undo, "Ctrl+Z")}${button("future", store.t.redo, "Ctrl+Y")}`;
}
