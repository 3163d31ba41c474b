import type { Attributes } from "../../../model/attributes.js";
import type { Settings } from "../../../model/settings.js";
import type { App } from "../../app.js";
import { reshaping } from "../../state/edits.js";

/** A button's edit of the board. Where it does not go with the rest, the page says why and the board stays. */
export function reshape({ store, figures, notices }: App, change: (settings: Settings) => Attributes): void {
  void notices.attempt(() => store.apply(reshaping(change, figures.lastStep)));
}
