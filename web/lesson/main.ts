// The lesson's figures need only leaper-board.js. This dresses the page and keeps it for offline.
import "../app/styles/base.css";
import "../app/styles/buttons.css";
import "../app/styles/notice.css";
import "../app/styles/lesson.css";
import { offerUpdates } from "../app/updates.js";
import { languageOf, pageText } from "../text/index.js";
import { isSupported } from "../view/support.js";

if (isSupported()) {
  document.getElementById("too-old")?.remove();
  offerUpdates(() => pageText[languageOf(document.documentElement.lang) ?? "en"]);
}
