// Long text on the page. Only the lines in sight are laid out, so a 400×400 matrix costs nothing.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { checkLength, decode, type Role } from "../../judge/reading/pasted.js";
import { keep, recall } from "../state/saved.js";
import { store } from "../state/store.js";
import { filePicker, typedIn } from "./widgets.js";

const LINE_HEIGHT = 18;
const LINES_LAID_OUT = 30;
const LONGEST_LINE = 6000;
/** Browsers cap the height of a box. */
const TALLEST = 5_000_000;
/** A textarea with more than this stalls the page. */
const LONGEST_EDITABLE = 60_000;

export class TextView {
  #text = "";
  #lines = [""];
  #scrolled = 0;

  show(label: string, text: string): TemplateResult {
    if (text !== this.#text) [this.#text, this.#lines] = [text, text.replace(/\n$/, "").split("\n")];
    const lines = this.#lines;
    const height = Math.min(TALLEST, lines.length * LINE_HEIGHT);
    const top = Math.min(
      this.#scrolled - (this.#scrolled % LINE_HEIGHT),
      Math.max(0, height - LINES_LAID_OUT * LINE_HEIGHT),
    );
    const first = Math.round(
      (top / Math.max(1, height - LINES_LAID_OUT * LINE_HEIGHT)) * Math.max(0, lines.length - LINES_LAID_OUT),
    );
    const shown = lines
      .slice(first, first + LINES_LAID_OUT)
      .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
    const scroll = (event: Event) => {
      this.#scrolled = (event.target as HTMLElement).scrollTop;
      store.redraw();
    };
    return html`<div class="text-view" tabindex="0" role="group" aria-label=${label} @scroll=${scroll}><pre .style=${`height:${height}px;padding-top:${top}px`}>${shown.join("\n")}</pre></div>`;
  }
}

/** Text that is typed, pasted, dropped or opened. It lasts as long as the tab. */
export class TextBox {
  text: string;
  readonly #view = new TextView();

  constructor(
    private readonly role: Role,
    private readonly changed: () => void,
  ) {
    this.text = recall("sessionStorage", role) ?? "";
  }

  set(text: string): void {
    this.text = text;
    if (!keep("sessionStorage", this.role, text)) keep("sessionStorage", this.role, "");
    store.redraw();
  }

  #enter(text: string): void {
    this.set(text);
    this.changed();
  }

  readonly #open = (file: File) =>
    store.attempt(async () => {
      checkLength(this.role, file.size);
      this.#enter(decode(new Uint8Array(await file.arrayBuffer())));
    });

  show(label: string, hint: string, rows: number): TemplateResult {
    const t = store.text;
    const drop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.#open(file);
    };
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= LONGEST_EDITABLE && this.text.length <= LONGEST_EDITABLE) return;
      event.preventDefault();
      this.#enter(text);
    };
    return html`<div class="text-box" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop} @paste=${paste}>
      <div class="caption"><span>${label}</span>
        ${this.text ? html`<button class="link" aria-label=${`${t.clear}: ${label}`} @click=${() => this.#enter("")}>${t.clear}</button>` : nothing}
        ${filePicker(t.openFile, this.#open)}
      </div>
      ${
        this.text.length > LONGEST_EDITABLE
          ? this.#view.show(label, this.text)
          : html`<textarea aria-label=${label} rows=${rows} wrap="off" spellcheck="false" autocapitalize="off" placeholder=${hint} .value=${live(this.text.replace(/\r\n?/g, "\n"))} @input=${(event: Event) => this.#enter(typedIn(event))}></textarea>`
      }
    </div>`;
  }
}
