import { ATTRIBUTES, type Attribute, type BoardProperties, ROWS } from "../model/attributes.js";
import type { LeaperError } from "../model/error.js";
import type { Field } from "../model/field.js";
import type { Square } from "../model/square.js";
import { checkRange } from "../model/values.js";
import { isMask } from "../model/walls.js";
import { fromText, toText } from "./properties.js";
import { Controller } from "./state/board-state.js";

/** The <leaper-board> element. */
export interface LeaperBoard extends HTMLElement, BoardProperties {
  /** The field on show. */
  readonly field: Field | null;
  /** The last step of the search on show. */
  readonly steps: number;
  /** A row-major array drawn in place of the distances. */
  values: ArrayLike<number> | null;
  /** Squares to outline. */
  marks: readonly Square[] | null;
  /** The board as a picture, `size` pixels along its longer side, once its search is done. */
  toCanvas(size?: number): Promise<HTMLCanvasElement>;
}

export interface LeaperEvents {
  /** A new field is drawn. */
  "leaper-solved": CustomEvent<Field>;
  /** Bad input, which the element also shows in place. */
  "leaper-error": CustomEvent<LeaperError>;
  /** The reader changed these attributes. */
  "leaper-change": CustomEvent<{ changed: string[] }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "leaper-board": LeaperBoard;
  }
  interface GlobalEventHandlersEventMap extends LeaperEvents {}
}

const LARGEST_PICTURE = 4096;

// In a function, because there is no HTMLElement to extend on a server.
function define(): void {
  class BoardElement extends HTMLElement {
    static readonly observedAttributes = ATTRIBUTES;
    readonly #controller = new Controller(this);

    static {
      for (const row of ROWS) {
        const { name } = row;
        Object.defineProperty(BoardElement.prototype, row.property, {
          get(this: BoardElement) {
            return fromText(row, this.#controller.attributes);
          },
          set(this: BoardElement, value: unknown) {
            const text = toText(row, value, this.#controller.attributes);
            if (text === undefined) this.removeAttribute(name);
            else this.setAttribute(name, text);
            // Its text is padded to whole bytes, which would hide a slightly wrong length.
            if (name === "walls" && text && isMask(value))
              this.#controller.givenMask = { text, mask: new Uint8Array(value) };
          },
        });
      }
    }

    get field(): Field | null {
      return this.#controller.frame()?.field ?? null;
    }

    get steps(): number {
      return this.#controller.frame()?.solved.timeline.last ?? 0;
    }

    get values(): LeaperBoard["values"] {
      return this.#controller.overlay.values;
    }

    set values(values) {
      this.#controller.overlay = { marks: this.marks, values: values ?? null };
      this.#controller.invalidate();
    }

    get marks(): LeaperBoard["marks"] {
      return this.#controller.overlay.marks;
    }

    set marks(marks) {
      this.#controller.overlay = { values: this.values, marks: marks ?? null };
      this.#controller.invalidate();
    }

    async toCanvas(size = 1200): Promise<HTMLCanvasElement> {
      checkRange("size", size, 64, LARGEST_PICTURE);
      await this.#controller.settled();
      return this.#controller.stage.picture(size);
    }

    connectedCallback(): void {
      // A property that was set before this script loaded would hide its accessor.
      for (const name of [...ROWS.map((row) => row.property), "values", "marks"]) {
        if (!Object.hasOwn(this, name)) continue;
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#controller.connect();
    }

    disconnectedCallback(): void {
      this.#controller.disconnect();
    }

    attributeChangedCallback(name: Attribute, _: string | null, text: string | null): void {
      this.#controller.attributes = { ...this.#controller.attributes, [name]: text ?? undefined };
      this.#controller.invalidate();
    }
  }
  customElements.define("leaper-board", BoardElement);
}

if (typeof customElements === "object" && !customElements.get("leaper-board")) define();
