// The <leaper-board> element: its public face, and the wiring of its parts.
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { startHere } from "../engine/engine.js";
import { ATTRIBUTES, type Attribute, type BoardProperties, ROWS } from "../model/attributes.js";
import type { LeaperError } from "../model/error.js";
import type { Field } from "../model/field.js";
import type { Square } from "../model/square.js";
import { checkRange } from "../model/values.js";
import { isMask } from "../model/walls.js";
import { sceneOf } from "./canvas/scene-of.js";
import { Stage } from "./canvas/stage.js";
import { Keys } from "./input/keys.js";
import { Pointers } from "./input/pointers.js";
import { Panels } from "./panels/render.js";
import type { Parts } from "./parts.js";
import { fromText, toText } from "./properties.js";
import { BoardState } from "./state/board-state.js";
import type { Change, Write } from "./state/change.js";
import { Player } from "./state/player.js";
import { Quiz } from "./state/quiz.js";
import { languageAt, watch } from "./surroundings.js";

/** The <leaper-board> element. */
export interface LeaperBoard extends HTMLElement, BoardProperties {
  /** The field on show. */
  readonly field: Field | null;
  /** The last step of the search on show. */
  readonly steps: number;
  /** Resolves once the present attributes are drawn, even off screen. It rejects as `toCanvas` does. */
  readonly ready: Promise<void>;
  /** A row-major array drawn in place of the distances. */
  values: ArrayLike<number> | null;
  /** Squares to outline. */
  marks: readonly Square[] | null;
  /** A way that is drawn in place of the paths to the targets. */
  route: readonly Square[] | null;
  /** Writes that the board steps through, in place of its own search. */
  log: readonly Write[] | null;
  /** Takes a step forward, or goes to the first where no step is set. At the end it returns false. */
  next(): boolean;
  /** Takes a step back. At the first step it returns false. */
  previous(): boolean;
  /** The board as a picture, `size` pixels along its longer side, once its search is done. */
  toCanvas(size?: number): Promise<HTMLCanvasElement>;
}

export interface LeaperEvents {
  /** A new field is drawn. */
  "leaper-solved": CustomEvent<Field>;
  /** Bad input, which the element also shows in place. */
  "leaper-error": CustomEvent<LeaperError>;
  /** The reader changed these attributes. */
  "leaper-change": CustomEvent<Change>;
}

const LARGEST_PICTURE = 4096;
/** A step asked for before its search is back must still be answered. Up to this many squares, it is searched at once. */
const STEPPED_AT_ONCE = 250_000;

// In a function, because there is no HTMLElement to extend on a server.
export function defineBoard(): void {
  class BoardElement extends HTMLElement implements Omit<LeaperBoard, keyof BoardProperties> {
    static readonly observedAttributes = ATTRIBUTES;
    readonly #state = new BoardState({
      write: (name, text) => this.#write(name, text),
      readerChanged: (change) => this.#emit("leaper-change", change),
    });
    readonly #parts: Parts = {
      element: this,
      state: this.#state,
      player: new Player(this.#state),
      quiz: new Quiz(this.#state),
      stage: new Stage((change) => this.#state.edit(change)),
    };
    readonly #panels = new Panels(this.#parts);
    readonly #field = computed(() => this.#state.onShow.value?.field);
    /** Counts the changes of any `lang` on the page. */
    readonly #langChanges = signal(0);
    #announced?: Field;
    #whileConnected: (() => void)[] = [];

    constructor() {
      super();
      new Pointers(this.#parts);
      new Keys(this.#parts);
    }

    static reflectAttributes(): void {
      for (const row of ROWS) {
        Object.defineProperty(BoardElement.prototype, row.property, {
          get(this: BoardElement) {
            return fromText(row, this.#state.attributes);
          },
          set(this: BoardElement, value: unknown) {
            const text = toText(row, value, this.#state.attributes);
            this.#write(row.name, text);
            if (row.name === "walls")
              this.#state.givenMask = text && isMask(value) ? { text, mask: value } : undefined;
          },
        });
      }
    }

    get field(): Field | null {
      return this.#field.peek() ?? null;
    }

    get steps(): number {
      return this.#state.onShow.peek()?.timeline.last ?? 0;
    }

    get ready(): Promise<void> {
      return this.#state.settled().then(() => this.#parts.stage.paintIfDue());
    }

    get values(): LeaperBoard["values"] {
      return this.#state.annotations.values;
    }

    set values(values) {
      this.#state.annotate({ values: values ?? null });
    }

    get marks(): LeaperBoard["marks"] {
      return this.#state.annotations.marks;
    }

    set marks(marks) {
      this.#state.annotate({ marks: marks ?? null });
    }

    get route(): LeaperBoard["route"] {
      return this.#state.annotations.route;
    }

    set route(route) {
      this.#state.annotate({ route: route ?? null });
    }

    get log(): LeaperBoard["log"] {
      return this.#state.annotations.log;
    }

    set log(log) {
      this.#state.annotate({ log: log ?? null });
    }

    next(): boolean {
      const { player, quiz } = this.#parts;
      return this.#step(() => (this.#state.editable?.predict ? quiz : player).forward());
    }

    previous(): boolean {
      return this.#step(() => this.#parts.player.back());
    }

    async toCanvas(size = 1200): Promise<HTMLCanvasElement> {
      checkRange("size", size, 64, LARGEST_PICTURE);
      await this.#state.settled();
      return this.#parts.stage.picture(size);
    }

    connectedCallback(): void {
      // A property that was set before this script loaded would hide its accessor.
      for (const name of [...ROWS.map((row) => row.property), "values", "marks", "route", "log"]) {
        if (!Object.hasOwn(this, name)) continue;
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      void startHere();
      untracked(() => this.#connect());
    }

    disconnectedCallback(): void {
      for (const stop of this.#whileConnected.splice(0)) stop();
      this.#parts.player.pause();
      this.#state.disconnect();
    }

    attributeChangedCallback(name: Attribute, _: string | null, text: string | null): void {
      this.#state.setAttribute(name, text ?? undefined);
    }

    #connect(): void {
      const { state, stage, quiz } = this.#parts;
      state.connect();
      this.#whileConnected.push(
        this.#panels.connect(() => {
          void this.#langChanges.value;
          return languageAt(this);
        }),
        stage.connect(),
        watch(this, {
          cameNear: () => state.wake(),
          languageChanged: () => this.#langChanges.value++,
          aboutToPrint() {
            state.searchNow();
            stage.paintIfDue();
          },
        }),
        effect(() => {
          const onShow = state.onShow.value;
          if (onShow) stage.show(sceneOf(onShow, state.attention, quiz.answer), onShow.settings);
        }),
        effect(() => this.#announceField(this.#field.value)),
        effect(() => void this.#announceError(state.error.value)),
      );
    }

    #announceField(field: Field | undefined): void {
      if (!field || field === this.#announced) return;
      this.#announced = field;
      // After this round of effects, in which the stage gets its scene.
      queueMicrotask(() => {
        this.#parts.stage.paintIfDue();
        this.#emit("leaper-solved", field);
      });
    }

    /** Not at once: it comes after the field's event, and a script may add its listener on the next line. */
    async #announceError(error: LeaperError | undefined): Promise<void> {
      if (!error) return;
      await null;
      queueMicrotask(() => {
        if (this.#state.error.value === error && !this.#state.stale) this.#emit("leaper-error", error);
      });
    }

    #step(take: () => boolean): boolean {
      return untracked(() => {
        if (!this.isConnected) return false;
        this.#state.searchNow(STEPPED_AT_ONCE);
        return take();
      });
    }

    #write(name: Attribute, text: string | undefined): void {
      if (text === undefined) this.removeAttribute(name);
      else this.setAttribute(name, text);
    }

    #emit(type: keyof LeaperEvents, detail: unknown): void {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  }
  BoardElement.reflectAttributes();
  customElements.define("leaper-board", BoardElement);
}
