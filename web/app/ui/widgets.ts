// The controls that the panels are made of.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { COPIED_MS, copyText } from "../../view/clipboard.js";
import { type Gesture, store } from "../state/store.js";

export const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

export const section = (title: string, body: unknown, open = false): TemplateResult =>
  html`<details class="section" ?open=${open} @toggle=${() => store.redraw()}><summary>${title}</summary><div>${body}</div></details>`;

export const checkbox = (label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult =>
  html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${() => set(!checked)}>${label}</label>`;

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

let justCopied: string | undefined;

export function copyButton(what: string, text: string): TemplateResult {
  const t = store.text;
  const mark = (copied?: string) => {
    justCopied = copied;
    store.redraw();
  };
  const copy = async () => {
    if (!(await copyText(text))) return store.tell({ message: (t) => t.copyFailed });
    mark(what);
    setTimeout(mark, COPIED_MS);
  };
  const label = justCopied === what ? t.copied : t.copy;
  return html`<button class="link" aria-label=${`${label}: ${what}`} @click=${copy}>${label}</button>`;
}

/** A text field that acts as it is typed in. Bad text stays, with its error, and changes nothing. */
export class Field {
  #draft?: string;
  #error?: unknown;
  #typing: Gesture = {};
  /** The value when the text was last typed. If that changes by other means, the draft is dropped. */
  #valueThen?: string;

  constructor(
    private readonly value: () => string,
    private readonly apply: (text: string, gesture: Gesture) => void,
  ) {}

  get text(): string {
    if (this.#valueThen !== this.value()) this.#draft = this.#error = undefined;
    return this.#draft ?? this.value();
  }

  input(label: string, options: { numeric?: boolean; hint?: string } = {}): TemplateResult {
    const leave = () => {
      this.#typing = {};
      if (!this.#error) this.#draft = undefined;
      store.redraw();
    };
    // Not type="number", which swallows full-width digits.
    return html`<input aria-label=${label} .value=${live(this.text)} aria-invalid=${Boolean(this.#error)} inputmode=${options.numeric ? "numeric" : "text"} placeholder=${options.hint ?? nothing} autocomplete="off" autocapitalize="off" spellcheck="false" @input=${(event: Event) => this.type(typedIn(event))} @blur=${leave}>`;
  }

  labelled(label: string, options?: { numeric?: boolean; hint?: string }): TemplateResult {
    return html`<label class="field"><span>${label}</span>${this.input(label, options)}</label>`;
  }

  error(): TemplateResult | typeof nothing {
    return this.#error ? html`<p class="error" role="alert">${store.explain(this.#error)}</p>` : nothing;
  }

  /** Tries bad text again, as another field may have made it good. */
  retry(): void {
    if (this.#error && this.#valueThen === this.value()) this.type(this.text);
  }

  type(text: string): void {
    this.#error = undefined;
    try {
      this.apply(text, this.#typing);
    } catch (error) {
      this.#error = error;
    }
    [this.#draft, this.#valueThen] = [text, this.value()];
    store.redraw();
  }
}
