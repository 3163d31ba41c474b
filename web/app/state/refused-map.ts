// A map that was typed and refused never became a board, so neither Undo nor the history has it.
import { signal } from "@preact/signals-core";
import { parseJson } from "./saved.js";
import type { Shelf } from "./shelf.js";

const NAME = "map";

export class RefusedMap {
  readonly text = signal<string | undefined>(undefined);

  constructor(private readonly shelf: Shelf) {
    void shelf.read(NAME).then((stored) => {
      const { leaper, text } = parseJson(stored) ?? {};
      if (leaper === 1 && typeof text === "string") this.text.value ??= text;
    });
  }

  /** With no text, or a blank one, there is nothing to keep. */
  keep(text?: string): void {
    this.text.value = text?.trim() ? text : undefined;
    void this.shelf.keep(NAME, this.text.value && JSON.stringify({ leaper: 1, text }));
  }
}
