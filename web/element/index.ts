// Importing this defines <leaper-board>, in a browser.
import { TOO_OLD } from "../text/too-old.js";
import { isSupported } from "../view/support.js";
import { defineBoard, type LeaperBoard, type LeaperEvents } from "./leaper-board.js";

export type { Drawing } from "./state/change.js";
export type { LeaperBoard, LeaperEvents };

declare global {
  interface HTMLElementTagNameMap {
    "leaper-board": LeaperBoard;
  }
  interface GlobalEventHandlersEventMap extends LeaperEvents {}
}

function defineApology(): void {
  class Apology extends HTMLElement {
    constructor() {
      super();
      const sentence = Object.assign(document.createElement("p"), { textContent: TOO_OLD });
      this.attachShadow({ mode: "open" }).append(sentence, document.createElement("slot"));
    }
  }
  customElements.define("leaper-board", Apology);
}

if (typeof customElements === "object" && !customElements.get("leaper-board")) {
  if (isSupported()) defineBoard();
  else defineApology();
}
