import { html, nothing, type TemplateResult } from "lit-html";
import { boardText } from "../../text/index.js";
import type { App } from "../app.js";
import { sheetOf } from "../state/desk.js";
import { fitsAddress, isJudging } from "../state/link.js";
import { linkOf } from "../state/workspace.js";
import { boardAttributes } from "../ui/figures.js";
import { inOwnTerms, labelled, textInput } from "../ui/inputs.js";
import { alert, choice, copyButton, download, linkButton } from "../ui/widgets.js";
import { files } from "./files.js";
import { addressOf, iframeOf, isLocal, SCRIPT, tagOf } from "./snippets.js";

/** A longer tag is still copied whole. */
const LONGEST_SHOWN = 2000;

/** The single file carries the script inside it; a site has it beside the page. */
async function downloadScript(): Promise<void> {
  const carried = document.getElementById("embed-script")?.textContent;
  download(SCRIPT, carried ? [JSON.parse(carried)] : await (await fetch(SCRIPT)).blob());
}

function snippet(app: App, label: string, text: string): TemplateResult {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  return html`<div class="text-box">
    <div class="caption"><span>${label}</span>${copyButton(app, label, text)}</div>
    <code tabindex="0" role="group" aria-label=${label}>${shown}</code>
  </div>`;
}

function stepsPanel({ store, sharing, figures }: App): TemplateResult {
  const { t, lang, settings } = store;
  const { error } = sharing.confinement;
  const input = textInput(t.steps, {
    text: sharing.steps.value,
    invalid: Boolean(error),
    hint: `0-${figures.steps.value}`,
    type: (text) => (sharing.steps.value = text),
  });
  return html`${choice(t.stepIs, boardText[lang].by, settings.by, (by) => store.edit({ by, step: undefined }))}
    ${labelled(t.steps, input)}${alert(error ? inOwnTerms(store, error) : undefined)}`;
}

function content(app: App): TemplateResult {
  const { store, sharing } = app;
  const { t } = store;
  const site = new URL(location.href);
  const confined = sharing.confinement.attributes;
  const attributes = { ...boardAttributes(store), ...confined };
  const controls = attributes.step || attributes.range ? { controls: attributes.controls } : {};
  const own = linkOf(store.workspace);
  const link = { ...own, attributes: { ...own.attributes, ...confined, ...controls } };
  // A tag follows its page, which seldom names a language. English is what it falls back to.
  const lang = store.lang === "en" ? link.lang : store.lang;
  const fits = fitsAddress(link);
  const holdsPart = isJudging(own.mode) && (sheetOf(store.workspace.desk).task?.figures ?? 0) > 1;
  const getScript = linkButton(t.script, () => sharing.exporting.request(downloadScript));
  return html`<div>
    <div class="caption">
      <h2 id="share-title">${t.share}</h2><button @click=${() => sharing.close()}>${t.close}</button>
    </div>
    ${stepsPanel(app)}
    ${fits ? snippet(app, t.link, addressOf(site, link)) : html`<p class="error">${t.noLink}</p>`}
    ${holdsPart ? html`<p class="hint">${t.oneQueryShared}</p>` : nothing}
    ${snippet(app, t.tag, tagOf(site, { ...link, attributes, lang }))}
    ${isLocal(site) ? html`<p class="hint">${t.localSite} ${getScript}</p>` : nothing}
    ${fits ? snippet(app, t.iframe, iframeOf(site, attributes, link.lang)) : nothing}
    ${files(app)}
  </div>`;
}

export function shareDialog(app: App): TemplateResult {
  const { sharing } = app;
  const closed = ({ target }: Event) => (target as HTMLDialogElement).open || sharing.close();
  const outside = ({ target, currentTarget }: Event) => target === currentTarget && sharing.close();
  return html`<dialog class="share" aria-labelledby="share-title" @close=${closed} @click=${outside}>
    ${sharing.open.value ? content(app) : nothing}
  </dialog>`;
}
