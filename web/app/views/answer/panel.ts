import { html, nothing, type TemplateResult } from "lit-html";
import { answerText } from "../../../judge/answer.js";
import { desk } from "../../state/desk.js";
import { store } from "../../state/store.js";
import { TextView } from "../../ui/text-box.js";
import { copyButton, download } from "../../ui/widgets.js";
import { Work } from "../../ui/work.js";

const answer = new Work<string>();
const view = new TextView();
let answered = -1;

export function answerPanel(): TemplateResult {
  const t = store.text;
  const { problem, task, format, version } = desk;
  if (answered !== version && task) void answer.start((signal) => answerText(task, format, signal));
  answered = version;

  const text = task && answer.value;
  return html`${desk.inputPanel()}${desk.formatChoice()}${answer.status()}
    ${
      text === undefined
        ? nothing
        : html`<div class="text-box">
      <div class="caption"><span>${t.output}</span>${copyButton(t.output, text)}<button class="link" @click=${() => download(`${problem.id}.out`, [text])}>${t.download}</button></div>
      ${view.show(t.output, text)}
    </div>`
    }
    ${desk.testsButton()}`;
}
