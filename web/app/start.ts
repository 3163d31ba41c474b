import "../element/index.js";
import "./styles/app.css";
import { LANGUAGES } from "../text/index.js";
import { followAddress } from "./state/address.js";
import { parseLink } from "./state/link.js";
import { RACE, store } from "./state/store.js";
import { board, setAttributes, watchBoards } from "./ui/figures.js";
import { drawPage } from "./views/page.js";

export const isEmbedded = /[#&]embed(=|&|$)/.test(location.hash);

/** The board alone, for an iframe. It writes no history and no storage. */
function showBoardAlone(): void {
  const main = Object.assign(document.createElement("main"), { className: "alone" });
  document.body.replaceChildren(main);
  try {
    const { attributes, mode, lang = store.lang } = parseLink(location.hash);
    document.documentElement.lang = LANGUAGES[lang].tag;
    setAttributes(board, mode === "race" ? { ...RACE, ...attributes } : attributes);
    main.append(
      Object.assign(document.createElement("h1"), { className: "unseen", textContent: "Leaper" }),
      board,
    );
  } catch (error) {
    main.textContent = store.text.brokenLink(store.explain(error));
  }
}

if (isEmbedded) {
  showBoardAlone();
  addEventListener("hashchange", showBoardAlone);
} else {
  document.body.replaceChildren();
  store.draw = drawPage;
  watchBoards();
  followAddress();
  store.redraw();
  // A file dropped beside its box must not replace the page, and the user's text with it.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
}
