// What the Board view lays over its board for a moment. It is no part of the link.
import { computed, signal } from "@preact/signals-core";
import type { Attributes } from "../../../model/attributes.js";
import type { Store } from "../../state/store.js";
import { newChores } from "../../ui/work.js";

export class BoardTools {
  readonly painting = signal(false);
  /** The layer that is pointed at in the chart. */
  readonly layer = signal<number | undefined>(undefined);
  /** The piece whose legs a click in the grid of moves would have taken away. */
  readonly keptLegs = signal<string | undefined>(undefined);
  /** Whether more than one section of the panel is open. */
  readonly longPanel = signal(false);
  readonly scattering = newChores();

  constructor(store: Store) {
    computed(() => store.workspace.mode).subscribe(() => {
      this.painting.value = false;
      this.layer.value = undefined;
    });
  }

  get attributes(): Attributes {
    const layer = this.layer.value;
    return {
      ...(this.painting.value && { editable: "start goal targets walls" }),
      ...(layer !== undefined && { highlight: String(layer) }),
    };
  }
}
