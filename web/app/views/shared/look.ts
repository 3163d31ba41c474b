import { html, type TemplateResult } from "lit-html";
import type { App } from "../../app.js";
import { PAGE_PALETTE } from "../../ui/attributes.js";
import { choice } from "../../ui/widgets.js";

export function lookPanel({ store }: App): TemplateResult {
  const { t, settings } = store;
  const chosen = settings.attributes.palette ? settings.palette : PAGE_PALETTE;
  return html`${choice(t.palette, t.palettes, chosen, (palette) => store.edit({ palette }))}
    ${choice(t.labels, t.labelKinds, settings.labels, (labels) => store.edit({ labels }))}`;
}
