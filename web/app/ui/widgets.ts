// The controls that the panels are made of.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { COPIED_MS, copyText } from "../../view/clipboard.js";
import type { App } from "../app.js";

export const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

/** Whether an input event brought its text in one piece, as a paste does, and not by one more key. */
export function cameWhole(event: Event): boolean {
  const { inputType, data, isComposing } = event as InputEvent;
  return !isComposing && (inputType?.startsWith("insertFrom") || (data?.length ?? 0) > 1);
}

export const section = (title: string, body: unknown, open = false): TemplateResult =>
  html`<details class="section" ?open=${open}><summary>${title}</summary><div>${body}</div></details>`;

export const checkbox = (label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${() => set(!checked)}>${label}
  </label>`;

export const linkButton = (label: unknown, action: () => unknown): TemplateResult =>
  html`<button class="link" @click=${action}>${label}</button>`;

export const alert = (message: string | undefined): TemplateResult | typeof nothing =>
  message ? html`<p class="error" role="alert">${message}</p>` : nothing;

export function choice<Key extends string>(
  label: string,
  names: Record<Key, string>,
  chosen: string,
  set: (key: Key) => void,
): TemplateResult {
  const keys = Object.keys(names) as Key[];
  return html`<div class="choice" role="group" aria-label=${label}><span>${label}</span><div>${keys.map(
    (key) => html`<button aria-pressed=${key === chosen} @click=${() => set(key)}>${names[key]}</button>`,
  )}</div></div>`;
}

export function filePicker(label: unknown, take: (file: File) => void, style = "link"): TemplateResult {
  const pick = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && take(input.files[0]);
    input.click();
  };
  return html`<button class=${style} @click=${pick}>${label}</button>`;
}

export function download(name: string, content: Blob | BlobPart[]): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob(content));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** With no text, because that is still being worked out, it waits. A function makes its text only when asked. */
export function copyButton(
  { store, notices, copied }: App,
  what: string,
  text: string | undefined | (() => string),
): TemplateResult {
  const copy = async () => {
    if (text === undefined) return;
    if (!(await copyText(typeof text === "string" ? text : text()))) return notices.tell((t) => t.copyFailed);
    copied.value = what;
    setTimeout(() => (copied.value = undefined), COPIED_MS);
  };
  const label = copied.value === what ? store.t.copied : store.t.copy;
  return html`<button class="link" aria-label=${`${label}: ${what}`} aria-disabled=${text === undefined}
    @click=${copy}>${label}</button>`;
}
