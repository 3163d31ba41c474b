// The state of the Share dialog: the figure that is being composed, and its preview.

import { batch, computed, effect, signal } from "@preact/signals-core";
import type { Attributes } from "../../model/attributes.js";
import { readSettings, type Settings } from "../../model/settings.js";
import { titlesOf, twinOf } from "../state/experiments.js";
import type { KeyValueStore } from "../state/key-value-store.js";
import { SCHEMES, type Scheme } from "../state/link.js";
import { parseJson } from "../state/saved.js";
import type { Store } from "../state/store.js";
import { setAttributes, setCaption } from "../ui/attributes.js";
import { boardAttributes, type Figures } from "../ui/figures.js";
import { newTaskRunner } from "../ui/work.js";
import {
  type Composed,
  carriedOver,
  compose,
  type FigureOptions,
  lasting,
  pastTheEnd,
} from "./composition.js";
import { earlierWriting, type Writings, withWriting, writingOn } from "./writings.js";

/** Of an experiment's two boards. */
export type Side = "both" | "first" | "second";

const KEPT = "figure";
/** A preview is a second search, which a larger board has no memory to spare for. */
const MOST_PREVIEWED = 4_000_000;

export class Sharing {
  readonly open = signal(false);
  readonly #options = signal<FigureOptions>({});
  readonly #writings = signal<Writings>({});
  readonly scheme = signal<Scheme | undefined>(undefined);
  readonly side = signal<Side>("both");
  readonly preview = document.createElement("leaper-board");
  readonly twinPreview = document.createElement("leaper-board");
  readonly exporting = newTaskRunner();
  readonly #twinSettings = computed(() => readSettings(this.#twin));
  readonly #composed = computed(() => compose(this.#board, this.choices));
  readonly #figure = computed(() => ({ ...this.#board, ...this.changes }));
  readonly #settings = computed(() => readSettings(this.figure));
  /** The last step of the preview's search, once there is one. */
  readonly #previewSteps = signal<number | undefined>(undefined);
  /** The page's board, as it was when the choices were made. */
  #composedOn?: Attributes;

  constructor(
    private readonly store: Store,
    private readonly figures: Figures,
    private readonly keyValueStore: KeyValueStore,
  ) {
    const kept = parseJson(keyValueStore.stored(KEPT));
    if (kept?.leaper === 1) {
      [this.#options.value, this.#writings.value] = [Object(kept.options), Object(kept.writings)];
      this.scheme.value = SCHEMES.find((scheme) => scheme === kept.scheme);
    }
    for (const preview of [this.preview, this.twinPreview])
      preview.addEventListener("leaper-change", ({ detail }) =>
        this.choose(Object.fromEntries(detail.changed.map((name) => [name, preview.getAttribute(name)]))),
      );
  }

  /** They make what is shared, and leave the board on the page as it is. */
  get choices(): FigureOptions {
    const { caption: _, ...drawn } = writingOn(this.#writings.value, this.#sharedSettings);
    return { ...this.#options.value, ...drawn };
  }

  get caption(): string {
    return writingOn(this.#writings.value, this.#sharedSettings).caption ?? "";
  }

  set caption(caption: string) {
    this.#set(this.choices, caption);
  }

  get changes(): Attributes {
    return this.#composed.value.changes;
  }

  get figure(): Attributes {
    return this.#figure.value;
  }

  /** Both boards of an experiment, where both are shared. They step together. */
  get pair(): [Attributes, Attributes] | undefined {
    const { experiment } = this.store;
    if (!experiment || this.side.value !== "both") return undefined;
    const first = { ...this.figure, sync: this.figure.sync ?? experiment };
    return [first, twinOf(experiment, first, this.settings)];
  }

  get titles(): [string, string] | undefined {
    const { experiment, t } = this.store;
    return experiment && titlesOf(experiment, t);
  }

  /** One for each board that is shared. Those of a pair say which is which, unless the author has written others. */
  get captions(): string[] {
    const [own, { titles }] = [this.caption.trim(), this];
    if (!titles || !this.pair) return [own];
    const twins = writingOn(this.#writings.value, this.#twinSettings.value).caption?.trim();
    return [own || titles[0], twins || titles[1]];
  }

  /** Puts the words of the last figure of this size on this one, if there are any to offer. */
  get reuseWriting(): (() => void) | undefined {
    const earlier = earlierWriting(this.#writings.value, this.#sharedSettings);
    if (!earlier) return undefined;
    const { caption = "", ...drawn } = earlier;
    return () => this.#set({ ...this.choices, ...drawn }, caption);
  }

  get settings() {
    return this.#settings.value;
  }

  get previews(): boolean {
    const { rows, cols } = this.store.settings.board;
    return rows * cols <= MOST_PREVIEWED;
  }

  get lastStep(): number | undefined {
    return this.previews ? this.#previewSteps.value : this.figures.steps.value;
  }

  get refusals(): Composed["refusals"] {
    const { refusals } = this.#composed.value;
    const isChosen = (this.changes.range ?? this.changes.by) !== undefined && this.lastStep !== undefined;
    return {
      ...refusals,
      range: refusals.range ?? (isChosen ? pastTheEnd(this.figure, this.lastStep) : undefined),
    };
  }

  follow(): void {
    effect(() => {
      const kept = {
        leaper: 1,
        options: lasting(this.#options.value),
        writings: this.#writings.value,
        scheme: this.scheme.value,
      };
      if (this.open.value) void this.keyValueStore.keep(KEPT, JSON.stringify(kept));
    });
    effect(() => {
      if (this.open.value && this.previews) this.#showPreview(this.pair?.[0] ?? this.figure, this.pair?.[1]);
    });
    effect(() => {
      const [first, second] = this.open.value ? this.captions : [];
      setCaption(this.preview, first);
      setCaption(this.twinPreview, second);
    });
    effect(() => {
      for (const { style } of [this.preview, this.twinPreview]) style.colorScheme = this.scheme.value ?? "";
    });
    computed(() => this.store.settings.attributes).subscribe(() => this.open.peek() && this.#carryOver());
  }

  choose(choices: FigureOptions): void {
    this.#set({ ...this.choices, ...choices });
  }

  startAfresh(): void {
    this.scheme.value = undefined;
    this.#set({}, "");
  }

  show(): void {
    batch(() => {
      this.#carryOver();
      this.open.value = true;
    });
    document.querySelector<HTMLDialogElement>("dialog.share")?.showModal();
  }

  close(): void {
    document.querySelector<HTMLDialogElement>("dialog.share")?.close();
    this.open.value = false;
    this.exporting.clear();
  }

  get #isTwinShared(): boolean {
    return Boolean(this.store.experiment) && this.side.value === "second";
  }

  get #twin(): Attributes {
    const { experiment, settings } = this.store;
    const first = boardAttributes(this.store);
    return experiment ? twinOf(experiment, first, settings) : first;
  }

  get #board(): Attributes {
    return this.#isTwinShared ? this.#twin : boardAttributes(this.store);
  }

  get #sharedSettings(): Settings {
    return this.#isTwinShared ? this.#twinSettings.value : this.store.settings;
  }

  #set({ notes, marks, values, sync, ...options }: FigureOptions, caption = this.caption): void {
    batch(() => {
      this.#options.value = options;
      this.#writings.value = withWriting(this.#writings.peek(), this.#sharedSettings, {
        notes,
        marks,
        values,
        sync,
        caption,
      });
    });
  }

  #carryOver(): void {
    const now = boardAttributes(this.store);
    this.#set(carriedOver(this.choices, this.#composedOn ?? now, now));
    this.#composedOn = now;
  }

  #showPreview(figure: Attributes, twin?: Attributes): void {
    // A name of their own keeps them from stepping with the page's boards.
    const sync = twin && "preview";
    setAttributes(this.preview, { ...figure, sync });
    if (twin) setAttributes(this.twinPreview, { ...twin, sync });
    const shown = twin ? [this.preview, this.twinPreview] : [this.preview];
    Promise.all(shown.map(({ ready }) => ready)).then(
      () => (this.#previewSteps.value = Math.max(...shown.map(({ steps }) => steps))),
      // The preview shows its own error.
      () => (this.#previewSteps.value = undefined),
    );
  }
}
