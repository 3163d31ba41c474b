// The state of the Share dialog.
import { batch, signal } from "@preact/signals-core";
import type { Attributes } from "../../model/attributes.js";
import { fault } from "../../model/error.js";
import { readRange } from "../../model/notations.js";
import { pageText } from "../../text/index.js";
import type { Store } from "../state/store.js";
import type { Figures } from "../ui/figures.js";
import { newChores } from "../ui/work.js";

export class Sharing {
  readonly open = signal(false);
  /** The steps to share, as typed. They confine what is shared, and not the board on the page. */
  readonly steps = signal("");
  readonly exporting = newChores();

  constructor(
    private readonly store: Store,
    private readonly figures: Figures,
  ) {}

  show(): void {
    batch(() => {
      this.steps.value = "";
      this.open.value = true;
    });
    document.querySelector<HTMLDialogElement>("dialog.share")?.showModal();
  }

  close(): void {
    document.querySelector<HTMLDialogElement>("dialog.share")?.close();
    this.open.value = false;
    this.exporting.clear();
  }

  /** The attributes that confine a board to those steps, or why they cannot. */
  get confinement(): { attributes: Attributes; error?: unknown } {
    if (this.steps.value.trim() === "") return { attributes: {} };
    try {
      const [first, last] = readRange(this.steps.value);
      const [end, byLayer] = [this.figures.steps.value, this.store.settings.by === "layer"];
      if (last <= end) return { attributes: { range: `${first}-${last}`, step: String(first) } };
      throw fault(
        "bad-option",
        (_, lang) => pageText[lang].endsAt(end) + (byLayer ? pageText[lang].moreBySquare : ""),
      );
    } catch (error) {
      return { attributes: {}, error };
    }
  }
}
