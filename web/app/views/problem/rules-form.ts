// The map of a draft's first sample, what each of its symbols means, and the other rules.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { aboutPiece, aboutPlace, aboutQuestion } from "../../../judge/draft/assumptions.js";
import { placesIn } from "../../../judge/draft/guess-rules.js";
import {
  hasNoWay,
  hasStart,
  hasTarget,
  MEANINGS,
  meaningInRules,
  withMeaning,
  withQuestion,
} from "../../../judge/draft/meanings.js";
import { casesIn } from "../../../judge/draft/statement.js";
import type { Place, ProblemFile, Question, Rules } from "../../../judge/file/types.js";
import { Layout, type SymbolMap } from "../../../judge/format/layout.js";
import { originOfRules, sidesOf } from "../../../judge/rules/places.js";
import { costOfSymbol, hasCosts } from "../../../judge/rules/terrain.js";
import type { ProblemText } from "../../../text/index.js";
import { labelled, textInput } from "../../ui/inputs.js";
import { checkbox, typedIn } from "../../ui/widgets.js";
import type { ProblemDraft } from "./problem-draft.js";

const LONGEST_SIDE = 24;

/** A menu of `options`. The chosen value is added if it is not among them. */
export function select<Value>(
  label: string,
  options: Value[],
  chosen: Value,
  name: (value: Value) => string,
  set: (value: Value) => void,
): TemplateResult {
  const all = [...new Map([...options, chosen].map((one) => [JSON.stringify(one), one])).values()];
  const option = (one: Value, place: number) =>
    html`<option value=${place} .selected=${live(JSON.stringify(one) === JSON.stringify(chosen))}>${name(one)}</option>`;
  return labelled(
    label,
    html`<select @change=${(event: Event) => set(all[Number(typedIn(event))] as Value)}>${all.map(option)}</select>`,
  );
}

function firstMap(layout: Layout, { samples }: ProblemFile): SymbolMap | undefined {
  try {
    return casesIn(layout, samples[0]?.input ?? "")[0]?.map;
  } catch {
    // The status says why it cannot be read.
    return undefined;
  }
}

function symbolsForm(
  draft: ProblemDraft,
  file: ProblemFile,
  rules: Rules,
  layout: Layout,
  t: ProblemText,
): unknown {
  const map = firstMap(layout, file);
  if (!map) return nothing;
  const offered = MEANINGS.filter((one) =>
    one === "start" ? hasStart(rules.print) : one !== "target" || hasTarget(rules.print),
  );
  const cycle = (symbol: string) =>
    draft.setRules(
      withMeaning(
        rules,
        layout,
        symbol,
        offered[(offered.indexOf(meaningInRules(rules, symbol)) + 1) % offered.length] ?? "open",
      ),
    );
  const [rows, cols] = [map.rows, map.cols].map((side) => Math.min(LONGEST_SIDE, side)) as [number, number];
  const square = (_: unknown, at: number) => {
    const symbol = layout.symbols[map.codes[Math.floor(at / cols) * map.cols + (at % cols)] ?? 0] ?? "";
    return html`<span class=${meaningInRules(rules, symbol)} @click=${() => cycle(symbol)}>${symbol}</span>`;
  };
  const chip = (symbol: string) => {
    const meaning = meaningInRules(rules, symbol);
    const name = t.editor.meanings[meaning];
    const words =
      rules.costs && meaning !== "wall" ? t.editor.costing(name, costOfSymbol(rules, symbol)) : name;
    return html`<button @click=${() => cycle(symbol)}><code class=${meaning}>${symbol}</code> ${words}</button>`;
  };
  return html`<div class="symbol-map" aria-hidden="true" style="--cols: ${cols}">${Array.from({ length: rows * cols }, square)}</div>
    <div class="symbols" role="group" aria-label=${t.editor.symbols}>${layout.symbols.map(chip)}</div>
    <p class="hint">${t.labelled(t.editor.symbols, t.editor.tapSymbol)}</p>`;
}

/** The costs of a map's symbols, or whether a region keeps to one of them. */
function terrainForm(rules: Rules, set: (change: Partial<Rules>) => void, t: ProblemText): unknown {
  const flag = (key: "same" | "countsStart") =>
    checkbox(t.editor[key], rules[key] === true, (isOn) => set({ [key]: isOn || undefined }));
  if (rules.print === "regions") return flag("same");
  if (!hasCosts(rules.print)) return nothing;
  const costs = textInput(t.rules.costs, {
    text: rules.costs ?? "",
    hint: t.editor.noCosts,
    invalid: false,
    type: (text) => set(text.trim() ? { costs: text } : { costs: undefined, countsStart: undefined }),
  });
  return html`${labelled(t.rules.costs, costs)}<p class="hint">${t.editor.giveCosts}</p>${rules.costs ? flag("countsStart") : nothing}`;
}

export function rulesForm(
  draft: ProblemDraft,
  file: ProblemFile,
  rules: Rules,
  t: ProblemText,
): TemplateResult {
  const [layout, { print }] = [new Layout(file), rules];
  const set = (change: Partial<Rules>) => draft.setRules({ ...rules, ...change });
  const place = (label: string, chosen: Place | undefined, pick: (place: Place) => void) =>
    chosen
      ? select(label, placesIn(layout, sidesOf(rules, layout)), chosen, (one) => aboutPlace(one, t), pick)
      : nothing;
  const pieceName = (piece: Rules["piece"]) => aboutPiece(piece, t);
  const noWay = textInput(t.rules.noWay, {
    text: rules.noWay ?? "",
    hint: t.alwaysAWay,
    invalid: false,
    type: (text) => set({ noWay: text.trim() || undefined }),
  });
  return html`${symbolsForm(draft, file, rules, layout, t)}
    ${select(
      t.rules.print,
      Object.keys(t.questions) as Question[],
      print,
      (one) => aboutQuestion({ print: one, costs: rules.costs }, t),
      (one) => draft.setRules(withQuestion(rules, layout, one)),
    )}
    ${layout.map ? terrainForm(rules, set, t) : nothing}
    <div class="pair">
      ${select<Rules["piece"]>(t.rules.piece, Object.keys(t.pieces), rules.piece, pieceName, (piece) => set({ piece }))}
      ${hasNoWay(print) ? labelled(t.rules.noWay, noWay) : nothing}
      ${hasStart(print) ? place(t.rules.start, originOfRules(rules), (start) => set({ start, goal: undefined })) : nothing}
      ${place(t.rules.targets, rules.targets?.[0], (target) => set({ targets: [target] }))}
    </div>`;
}
