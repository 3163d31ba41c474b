import { html, type TemplateResult } from "lit-html";
import { store } from "../../state/store.js";
import { choice } from "../../ui/widgets.js";

export function lookPanel(): TemplateResult {
  const t = store.text;
  return html`${choice(t.palette, t.palettes, store.settings.palette, (palette) => store.change({ palette }))}
    ${choice(t.labels, t.labelKinds, store.settings.labels, (labels) => store.change({ labels }))}`;
}
