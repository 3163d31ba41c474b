import { signal } from "@preact/signals-core";
import { asLeaperError, type Terms, translate } from "../../model/error.js";
import type { Lang, PageText } from "../../text/index.js";

/** In no language yet, so that it follows a switch. */
export type Notice = (t: PageText, lang: Lang) => string;

export const explain = (error: unknown, lang: Lang, terms?: Terms): string =>
  translate(asLeaperError(error), lang, terms).message;

/** What the page has to say of its own accord, one thing at a time. */
export class Notices {
  readonly current = signal<Notice | undefined>(undefined);

  #refusal?: Notice;

  tell(notice?: Notice): void {
    this.current.value = notice;
  }

  fail(error: unknown): void {
    this.tell((_, lang) => explain(error, lang));
  }

  /** Runs what a button does, and shows its failure. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.fail(error);
      this.#refusal = this.current.peek();
    }
  }

  /** A button's failure is of no more interest once the user has done something else. */
  dropRefusal(): void {
    if (this.#refusal && this.current.peek() === this.#refusal) this.tell();
  }
}
