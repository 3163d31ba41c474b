import { html, nothing, type TemplateResult } from "lit-html";
import { checkLength } from "../../judge/reading/pasted.js";
import type { Attributes } from "../../model/attributes.js";
import { fault } from "../../model/error.js";
import { readRange } from "../../model/notations.js";
import { boardText } from "../../text/index.js";
import { fitsAddress } from "../state/link.js";
import { formatSaved, parseSaved } from "../state/saved.js";
import { store } from "../state/store.js";
import { board, boardAttributes } from "../ui/figures.js";
import { choice, copyButton, download, Field, filePicker } from "../ui/widgets.js";
import { Work } from "../ui/work.js";
import { gifOf, MOST_FRAMES } from "./gif.js";
import { addressOf, frameOf, isLocal, SCRIPT, tagOf } from "./snippets.js";
import { csvOf, MOST_CSV_SQUARES, MOST_SVG_SQUARES, svgOf } from "./tables.js";

const PNG_PIXELS = 2000;
/** A longer tag is still copied whole. */
const LONGEST_SHOWN = 2000;

/** The steps to share. They confine what is shared, and not the board on the page. */
let steps: readonly [number, number] | undefined;
const dialog = document.createElement("dialog");
const exporting = new Work<void>();
dialog.className = "share";
dialog.setAttribute("aria-labelledby", "share-title");
dialog.addEventListener("close", () => exporting.clear());
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

export { dialog as shareDialog };

export function openShare(): void {
  steps = undefined;
  dialog.showModal();
  store.redraw();
}

const range = new Field(
  () => steps?.join("-") ?? "",
  (text) => {
    const wanted = text.trim() ? readRange(text, store.text.stepIs) : undefined;
    if (wanted && wanted[1] > board.steps) {
      const { endsAt, moreBySquare } = store.text;
      throw fault(
        "bad-option",
        () => endsAt(board.steps) + (store.settings.by === "layer" ? moreBySquare : ""),
      );
    }
    steps = wanted;
  },
);

const pinned = (): Attributes => (steps ? { range: steps.join("-"), step: String(steps[0]) } : {});

/** The single file carries the script inside it; a site has it beside the page. */
async function downloadScript(): Promise<void> {
  const carried = document.getElementById("embed-script")?.textContent;
  download(SCRIPT, carried ? [JSON.parse(carried)] : await (await fetch(SCRIPT)).blob());
}

function openBoard(file: File): void {
  void exporting.start(async () => {
    checkLength("input", file.size);
    store.open({ ...parseSaved(await file.text()), lang: store.link.lang, embed: false });
    dialog.close();
  });
}

const snippet = (label: string, text: string) =>
  html`<div class="text-box"><div class="caption"><span>${label}</span>${copyButton(label, text)}</div><code tabindex="0" role="group" aria-label=${label}>${text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}</code></div>`;

function files(): TemplateResult {
  const t = store.text;
  const { field } = board;
  const { rows, cols } = store.settings.board;
  const file = (
    label: string,
    note: string,
    ending: string,
    make: (signal: AbortSignal) => Promise<Blob | null> | string,
    most = Infinity,
  ) => {
    const save = async (signal: AbortSignal) => {
      const content = await make(signal);
      if (content) download(`leaper-${rows}x${cols}.${ending}`, [content]);
    };
    return html`<button ?disabled=${!field || rows * cols > most} @click=${() => exporting.start(save)}>${label}<small>${note}</small></button>`;
  };
  const png = async () => {
    const canvas = await board.toCanvas(PNG_PIXELS);
    return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  };
  const gif = (signal: AbortSignal) =>
    gifOf({ ...boardAttributes(), ...pinned() }, signal, (progress) => {
      exporting.progress = progress;
      store.redraw();
    });
  return html`${exporting.status()}<div class="files" role="group" aria-label=${t.files}>
    ${file("PNG", t.pngLimit(PNG_PIXELS), "png", png)}
    ${file("GIF", t.gifLimit(MOST_FRAMES), "gif", gif)}
    ${file("SVG", t.squaresLimit(MOST_SVG_SQUARES), "svg", () => (field ? svgOf(field, store.settings) : ""), MOST_SVG_SQUARES)}
    ${file("CSV", t.squaresLimit(MOST_CSV_SQUARES), "csv", () => (field ? csvOf(field) : ""), MOST_CSV_SQUARES)}
    ${file(t.saveBoard, t.anySize, "json", () => formatSaved(store.link))}
    ${filePicker(html`${t.openBoard}<small>${t.savedFile}</small>`, openBoard, "")}
  </div>`;
}

export function shareContent(): TemplateResult | typeof nothing {
  if (!dialog.open) return nothing;
  const t = store.text;
  const site = new URL(location.href);
  const attributes = { ...boardAttributes(), ...pinned() };
  const controls = attributes.step || attributes.range ? { controls: attributes.controls } : {};
  const link = { ...store.link, attributes: { ...store.link.attributes, ...pinned(), ...controls } };
  const setBy = (by: string) => {
    store.change({ by, step: undefined }, "quiet");
    // The range is checked again once the board knows its new number of steps.
    queueMicrotask(() => board.ready.then(() => range.type(range.text)));
  };
  // A tag follows its page, which seldom names a language. English is what it falls back to.
  const lang = store.lang === "en" ? link.lang : store.lang;
  const fits = fitsAddress(link);
  return html`<div>
    <div class="caption"><h2 id="share-title">${t.share}</h2><button @click=${() => dialog.close()}>${t.close}</button></div>
    ${choice(t.stepIs, boardText[store.lang].by, store.settings.by, setBy)}
    ${range.labelled(t.steps, { hint: `0-${board.steps}` })}${range.error()}
    ${fits ? snippet(t.link, addressOf(site, link)) : html`<p class="error">${t.noLink}</p>`}
    ${snippet(t.tag, tagOf(site, { ...link, attributes, lang }))}
    ${isLocal(site) ? html`<p class="hint">${t.localSite} <button class="link" @click=${() => exporting.start(downloadScript)}>${t.script}</button></p>` : nothing}
    ${fits ? snippet(t.frame, frameOf(site, attributes, link.lang)) : nothing}
    ${files()}
  </div>`;
}
