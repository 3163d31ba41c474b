import type { Plugin } from "vite";
import { TOO_OLD } from "../../web/text/too-old.js";

// In the oldest JavaScript, as the page's own script may not even parse. That one removes the sentence.
const REVEAL = `window.onload = function () {
  var sentence = document.getElementById("too-old");
  if (sentence) sentence.style.display = "block";
};`;

/** Gives every page a sentence for a browser in which it cannot start. */
export const tooOldSentence = (): Plugin => ({
  name: "too-old-sentence",
  transformIndexHtml: () =>
    [
      { tag: "p", attrs: { id: "too-old", style: "display:none;margin:2em" }, children: TOO_OLD },
      { tag: "script", children: REVEAL },
    ].map((tag) => ({ ...tag, injectTo: "body-prepend" })),
});
