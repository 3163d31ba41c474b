// Importing this defines <leaper-board>, in a browser.
import { defineBoard, type LeaperBoard, type LeaperEvents } from "./leaper-board.js";

export type { LeaperBoard, LeaperEvents };

declare global {
  interface HTMLElementTagNameMap {
    "leaper-board": LeaperBoard;
  }
  interface GlobalEventHandlersEventMap extends LeaperEvents {}
}

if (typeof customElements === "object" && !customElements.get("leaper-board")) defineBoard();
