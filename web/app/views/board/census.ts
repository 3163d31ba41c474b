// The numbers of the field on show: its layers, its farthest squares, and the paths to the selected one.
import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Field } from "../../../model/field.js";
import { contains, type Square, squareAt } from "../../../model/square.js";
import { distinct } from "../../state/distinct.js";
import type { Store } from "../../state/store.js";
import { following } from "../../ui/work.js";

/** Counting waits for a drag to rest, so that it never costs a frame. */
const REST_MS = 120;
const FARTHEST_NAMED = 4;

export interface Tally {
  field: Field;
  layers: Uint32Array;
  reached: number;
  farthest: Square[];
}

function tallyOf(field: Field): Tally {
  const layers = field.layers();
  const farthest: Square[] = [];
  for (let index = -1; farthest.length < Math.min(FARTHEST_NAMED, layers.at(-1) ?? 0); ) {
    index = field.distances.indexOf(layers.length - 1, index + 1);
    farthest.push(squareAt(field, index));
  }
  return { field, layers, reached: layers.reduce((sum, size) => sum + size), farthest };
}

export class Census {
  readonly tally = signal<Tally | undefined>(undefined);
  readonly paths;

  constructor(store: Store, shown: ReadonlySignal<Field | null>) {
    const counted = distinct(() => {
      const field = shown.value;
      return field && store.workspace.mode === "board" && !store.settings.predict ? { field } : undefined;
    });
    effect(() => {
      const field = counted.value?.field;
      if (!field) this.tally.value = undefined;
      const timer = field && setTimeout(() => (this.tally.value = tallyOf(field)), REST_MS);
      return () => clearTimeout(timer);
    });

    const wanted = distinct(() => {
      const [field, { selected }] = [counted.value?.field, store.settings];
      if (!field || field !== this.tally.value?.field || !selected || !contains(field, selected))
        return undefined;
      return { field, row: selected[0], col: selected[1] };
    });
    this.paths = following(wanted, async ({ field, row, col }, signal) =>
      String(await field.countPaths(row, col, { signal })),
    );
  }
}
