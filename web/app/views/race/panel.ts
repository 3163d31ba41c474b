import { html, type TemplateResult } from "lit-html";
import { targetName } from "../../../model/square.js";
import type { App } from "../../app.js";
import { RACERS } from "../../state/entries.js";
import { entryErrors, labelledEntry } from "../../ui/inputs.js";
import { section } from "../../ui/widgets.js";
import { lookPanel } from "../shared/look.js";
import { readyBoards } from "../shared/ready.js";
import { teachPanel } from "../shared/teach.js";

export function racePanel(app: App): TemplateResult {
  const { t } = app.store;
  return html`${readyBoards(app, t.raceIntro)}
    <div class="entries">${RACERS.map((entry, place) => labelledEntry(app, entry, targetName(place)))}</div>
    ${entryErrors(app, ...RACERS)}
    <div>${section(t.teach, teachPanel(app), true)}${section(t.look, lookPanel(app))}</div>`;
}
