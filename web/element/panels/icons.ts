import { html, type TemplateResult } from "lit-html";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  fit: "M6 6h12v12H6zM12 6v12M6 12h12",
  reset: "M5 5v5h5M5.5 10A7 7 0 1 1 6 15.5",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** Stays focusable when it has nothing to do, so that the keyboard does not lose its place. */
export const iconButton = (
  icon: keyof typeof ICONS,
  label: string,
  action: () => void,
  idle = false,
): TemplateResult =>
  html`<button class="icon ${icon}" title=${label} aria-label=${label}
    aria-disabled=${idle} @click=${action}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}/></svg></button>`;
