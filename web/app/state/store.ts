// The page's one piece of state: a link that is known to be good.
import { problemNamed } from "../../judge/problems.js";
import { type Attributes, DEFAULTS } from "../../model/attributes.js";
import { asLeaperError, type LeaperError, translate } from "../../model/error.js";
import { readSettings, type Settings } from "../../model/settings.js";
import { type Lang, languageOf, type PageText, pageText } from "../../text/index.js";
import { isJudging, type Link, type Mode } from "./link.js";

export const OPENING: Attributes = DEFAULTS;
export const RACE: Attributes = {
  rows: "100",
  cols: "100",
  goal: "1,1",
  piece: "knight+elephant",
  targets: "12,16 18,10",
};

/**
 * How a change enters the browser's history. Changes with the same gesture make one entry, so a
 * drag is one step back; "quiet" ones alter the present entry; "link" ones came from the address.
 */
export type Gesture = object | string | "quiet" | "link";

export interface Notice {
  message(text: PageText): string;
  action?: { label(text: PageText): string; run(): void };
}

type Listener = (before: Link, gesture: Gesture) => void;

class Store {
  link: Link = { attributes: OPENING, mode: "board" };
  settings: Settings = readSettings(OPENING);
  notice?: Notice;
  /** Set by whoever draws the page. */
  draw = (): void => {};
  readonly #listeners: Listener[] = [];
  readonly #leftBehind = new Map<Mode, Attributes>();
  #drawing = false;

  get lang(): Lang {
    return this.link.lang ?? navigator.languages.map(languageOf).find(Boolean) ?? "en";
  }

  get text(): PageText {
    return pageText[this.lang];
  }

  get judging(): boolean {
    return isJudging(this.link.mode);
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Throws, and changes nothing, if the link is bad. */
  open(link: Link, gesture: Gesture = {}): void {
    const { start } = link.attributes;
    const attributes =
      link.mode === "race"
        ? { ...RACE, ...(start ? { goal: undefined } : {}), ...link.attributes }
        : link.attributes;
    if (isJudging(link.mode)) problemNamed(link.problem);
    this.settings = readSettings(attributes);
    const before = this.link;
    this.#leftBehind.set(before.mode, before.attributes);
    this.link = { ...link, attributes };
    for (const listener of this.#listeners) listener(before, gesture);
    this.redraw();
  }

  change(attributes: Attributes, gesture?: Gesture): void {
    this.open({ ...this.link, attributes: { ...this.link.attributes, ...attributes } }, gesture);
  }

  /** Each view comes back as it was left. */
  enter(mode: Mode): void {
    if (mode !== this.link.mode)
      this.open({
        ...this.link,
        mode,
        attributes: this.#leftBehind.get(mode) ?? (mode === "board" ? OPENING : {}),
      });
  }

  explain(error: unknown): string {
    return translate<LeaperError>(asLeaperError(error), this.lang).message;
  }

  tell(notice?: Notice): void {
    this.notice = notice;
    this.redraw();
  }

  /** Runs what a button does, and shows its failure. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.tell({ message: () => this.explain(error) });
    }
  }

  redraw(): void {
    if (this.#drawing) return;
    this.#drawing = true;
    queueMicrotask(() => {
      this.#drawing = false;
      this.draw();
    });
  }
}

export const store = new Store();
