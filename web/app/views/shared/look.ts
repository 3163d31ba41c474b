import { html, type TemplateResult } from "lit-html";
import type { App } from "../../app.js";
import { paletteOf } from "../../ui/attributes.js";
import { choice } from "../../ui/widgets.js";

export function lookPanel({ store }: App): TemplateResult {
  const { t, settings } = store;
  return html`${choice(t.palette, t.palettes, paletteOf(settings), (palette) => store.edit({ palette }))}
    ${choice(t.labels, t.labelKinds, settings.labels, (labels) => store.edit({ labels }))}`;
}
