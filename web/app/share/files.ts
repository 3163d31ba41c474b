// The files that a board can be saved as, and opened from.
import { html, type TemplateResult } from "lit-html";
import { checkLength } from "../../judge/reading/pasted.js";
import type { Report } from "../../model/newest.js";
import type { App } from "../app.js";
import { formatSaved, parseSaved } from "../state/saved.js";
import { linkOf, withLink } from "../state/workspace.js";
import { boardAttributes } from "../ui/figures.js";
import { download, filePicker } from "../ui/widgets.js";
import { workStatus } from "../ui/work.js";
import { gifOf, MOST_FRAMES } from "./gif.js";
import { csvOf, MOST_CSV_SQUARES, MOST_SVG_SQUARES, svgOf } from "./tables.js";

const PNG_PIXELS = 2000;

type Maker = (signal: AbortSignal, report: Report) => Promise<Blob | null> | string;

export function files({ store, sharing, figures }: App): TemplateResult {
  const { t, settings, workspace } = store;
  const field = figures.field.value;
  const { rows, cols } = settings.board;
  const file = (
    label: string,
    note: string,
    ending: string,
    make: Maker,
    most = Number.POSITIVE_INFINITY,
  ) => {
    const save = () =>
      sharing.exporting.request(async (signal, report) => {
        const content = await make(signal, report);
        if (content) download(`leaper-${rows}x${cols}.${ending}`, [content]);
      });
    return html`<button ?disabled=${!field || rows * cols > most} @click=${save}>${label}<small>${note}</small></button>`;
  };
  const png = async () => {
    const canvas = await figures.board.toCanvas(PNG_PIXELS);
    return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  };
  const gif: Maker = (signal, report) =>
    gifOf({ ...boardAttributes(store), ...sharing.confinement.attributes }, signal, report);
  const open = (chosen: File) =>
    sharing.exporting.request(async () => {
      checkLength("input", chosen.size);
      const link = parseSaved(await chosen.text());
      store.apply((now) => withLink(now, link));
      sharing.close();
    });
  return html`${workStatus(store, sharing.exporting)}<div class="files" role="group" aria-label=${t.files}>
    ${file("PNG", t.pngLimit(PNG_PIXELS), "png", png)}
    ${file("GIF", t.gifLimit(MOST_FRAMES), "gif", gif)}
    ${file("SVG", t.squaresLimit(MOST_SVG_SQUARES), "svg", () => (field ? svgOf(field, settings) : ""), MOST_SVG_SQUARES)}
    ${file("CSV", t.squaresLimit(MOST_CSV_SQUARES), "csv", () => (field ? csvOf(field) : ""), MOST_CSV_SQUARES)}
    ${file(t.saveBoard, t.anySize, "json", () => formatSaved(linkOf(workspace)))}
    ${filePicker(html`${t.openBoard}<small>${t.savedFile}</small>`, open, "")}
  </div>`;
}
