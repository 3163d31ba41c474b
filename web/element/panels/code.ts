import { html, nothing, type TemplateResult } from "lit-html";
import type { Line, Role } from "../../searches/cpp.js";
import { programOf, searchLines } from "../../searches/listing.js";
import { COPIED_MS, copyText } from "../../view/clipboard.js";
import type { OnShow } from "../state/on-show.js";
import type { Context } from "./context.js";
import { pointAt } from "./queue.js";

/** The line that the search is on, and the values of its variables there. */
function position(
  onShow: OnShow,
  tried?: number,
): { role: Role; variables: Record<string, number | undefined> } {
  const { moment, detail, settings } = onShow;
  const { queue } = moment;
  const side = settings.search === "meet" ? `[${onShow.side}]` : "";
  const lane = queue?.lanes[side ? onShow.side : 0];
  const size =
    settings.code === "array"
      ? { [`head${side}`]: lane?.head, [`tail${side}`]: lane?.tail }
      : { [`q${side}.size()`]: lane && lane.tail - lane.head };
  const hasStopped = moment.over && queue?.record.stopped;
  if (!detail || !onShow.stepping) {
    const { origins } = queue?.record.board ?? settings.board;
    const [sx, sy] = (origins.length === 1 && origins[0]) || [];
    const begins = settings.regions ? settings.by === "square" && moment.turn > 0 : moment.turn === 0;
    return {
      role: hasStopped ? "stop" : begins && !moment.over ? "begin" : "end",
      variables: { sx, sy, ...size },
    };
  }
  const [x, y] = detail.square;
  const attempt = tried === undefined ? undefined : detail.tries[tried];
  const meets = side && hasStopped && attempt === detail.tries.at(-1);
  const role = attempt && !meets ? attempt.outcome : hasStopped ? "stop" : "take";
  const rest = attempt ? { i: tried, nx: attempt.to[0], ny: attempt.to[1] } : size;
  const held = settings.regions ? "id" : "dist[x][y]";
  return { role, variables: { s: side ? onShow.side : undefined, x, y, [held]: detail.distance, ...rest } };
}

function triesBar({ state, onShow, t }: Context): TemplateResult {
  const tries = (onShow?.stepping && onShow.detail?.tries) || [];
  return html`<div class="tries" role="group" aria-label=${t.tries}>${tries.map(({ to, outcome }, place) => {
    const [enter, leave] = [pointAt(state, to, place), pointAt(state)];
    return html`<button class=${outcome} @pointerenter=${enter} @focus=${enter} @click=${enter}
      @pointerleave=${leave} @blur=${leave}>${onShow?.name(to)} <small>${t.outcomes[outcome]}</small></button>`;
  })}</div>`;
}

export function codePanel(context: Context): TemplateResult {
  const { state, settings, onShow, copied, t } = context;
  const { role, variables = {} } = onShow ? position(onShow, state.attention.tried) : {};
  const copy = async () => {
    copied.value = await copyText(programOf(settings, t));
    setTimeout(() => (copied.value = false), COPIED_MS);
  };
  const line = ([text, own]: Line) => {
    const [code, comment] = text.split("//");
    const current = own && own === role ? "step" : nothing;
    return html`<span aria-current=${current}>${code}${comment && html`<i>//${comment}</i>`}${"\n"}</span>`;
  };
  const kind = (code: "stl" | "array") =>
    html`<button aria-pressed=${settings.code === code} @click=${() => state.edit({ code })}>${t.codes[code]}</button>`;
  const variable = ([name, value]: [string, number | undefined]) =>
    value === undefined ? nothing : html`<span>${name}=<b>${value}</b></span> `;
  return html`${settings.by === "square" ? triesBar(context) : nothing}
    <div class="heading">
      <b>${t.code}</b>${kind("stl")}${kind("array")}
      <button @click=${copy}>${copied.value ? t.copied : t.copy}</button>
    </div>
    <pre tabindex="0" role="group" aria-label=${t.code}><code>${searchLines(settings, t).map(line)}</code></pre>
    <div class="variables">${Object.entries(variables).map(variable)}</div>`;
}

/** Scrolls a panel, and never the page, to what the step is about. */
export function keepInSight(root: ParentNode): void {
  for (const item of root.querySelectorAll<HTMLElement>(".queue .head, pre [aria-current]")) {
    const box = item.closest(".queue, pre") as HTMLElement;
    const below = item.offsetTop - box.scrollTop;
    if (item.matches(".head")) box.scrollTop = item.offsetTop - item.offsetHeight * 1.3;
    else if (below < 0 || below + item.offsetHeight > box.clientHeight)
      box.scrollTop = item.offsetTop - box.clientHeight / 3;
  }
}
