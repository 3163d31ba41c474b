import type { Attributes } from "../model/attributes.js";
import type { Settings } from "../model/settings.js";
import type { BoardText } from "../text/index.js";
import type { Attention } from "./canvas/scene-of.js";
import type { Stage } from "./canvas/stage.js";
import type { Frame } from "./state/on-show.js";

/** What the parts of the element may ask of it. */
export interface Host {
  readonly element: HTMLElement;
  readonly stage: Stage;
  readonly attention: Attention;
  /** What is on show. */
  frame(): Frame | undefined;
  /** The newest settings, while the reader may edit them: not if they are bad or for another board. */
  settings(): Settings | undefined;
  /** Whether a search is still to come for them. */
  pending(): boolean;
  text(): BoardText;
  /** Sets attributes on the reader's behalf. `walls` may be a mask. */
  edit(change: Attributes, walls?: Uint8Array): void;
  /** Has a screen reader say this before the board's own news. */
  say(sentence: string): void;
  render(): void;
}
