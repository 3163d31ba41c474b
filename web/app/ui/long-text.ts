// Long text on the page. Only the lines in sight are laid out, so a 400×400 matrix costs nothing;
// selecting all, copying and pasting must therefore act on the whole text, and not on those lines.
import { Directive, directive } from "lit-html/directive.js";
import { Lines } from "./lines.js";

const LINE_HEIGHT = 18;
const LINES_LAID_OUT = 30;
/** Browsers cap the height of a box. */
const TALLEST = 5_000_000;

class LongText extends Directive {
  readonly #box = Object.assign(document.createElement("div"), { className: "text-view", tabIndex: 0 });
  readonly #page = this.#box.appendChild(document.createElement("pre"));
  #text?: string | readonly string[];
  #lines = new Lines([], 0);
  #replace?: (text: string) => void;
  #allSelected = false;
  #whileFocused?: AbortController;

  /** The text may come in pieces. One that has `replace` can be pasted over, cut and deleted. */
  render(label: string, text: string | readonly string[], replace?: (text: string) => void): HTMLElement {
    if (this.#text === undefined) this.#listen();
    this.#box.setAttribute("role", "group");
    this.#box.setAttribute("aria-label", label);
    this.#replace = replace;
    if (text !== this.#text) {
      [this.#text, this.#lines, this.#allSelected] = [
        text,
        new Lines([text].flat(), TALLEST / LINE_HEIGHT),
        false,
      ];
      this.#layOut();
    }
    return this.#box;
  }

  #listen(): void {
    const box = this.#box;
    box.addEventListener("scroll", () => this.#layOut());
    box.addEventListener("keydown", (event) => this.#press(event));
    box.addEventListener("pointerdown", (event) => (this.#allSelected &&= event.button !== 0));
    box.addEventListener("blur", () => this.#whileFocused?.abort());
    // Outside a text field these go to wherever the selection is, and not to the focus.
    box.addEventListener("focus", () => {
      this.#whileFocused = new AbortController();
      for (const type of ["copy", "cut", "paste"] as const)
        document.addEventListener(type, (event) => this.#clip(event), { signal: this.#whileFocused.signal });
    });
  }

  #layOut(): void {
    const lines = this.#lines;
    const height = Math.min(TALLEST, lines.count * LINE_HEIGHT);
    const lowest = Math.max(0, height - LINES_LAID_OUT * LINE_HEIGHT);
    const { scrollTop } = this.#box;
    const top = Math.min(scrollTop - (scrollTop % LINE_HEIGHT), lowest);
    this.#page.style.cssText = `height:${height}px;padding-top:${top}px`;
    this.#page.textContent = lines.near(top / Math.max(1, lowest), LINES_LAID_OUT).join("\n");
    if (this.#allSelected && document.activeElement === this.#box)
      getSelection()?.selectAllChildren(this.#page);
  }

  #press(event: KeyboardEvent): void {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "a") {
      event.preventDefault();
      this.#allSelected = true;
      this.#layOut();
    } else if (this.#allSelected && (event.key === "Delete" || event.key === "Backspace")) {
      event.preventDefault();
      this.#replace?.("");
    }
  }

  #clip(event: ClipboardEvent): void {
    if (document.activeElement !== this.#box) return;
    if (event.type === "paste") {
      const pasted = event.clipboardData?.getData("text/plain");
      event.preventDefault();
      if (pasted) this.#replace?.(pasted);
    } else if (this.#allSelected) {
      event.clipboardData?.setData("text/plain", [this.#text ?? ""].flat().join(""));
      event.preventDefault();
      if (event.type === "cut") this.#replace?.("");
    }
  }
}

export const longText = directive(LongText);
