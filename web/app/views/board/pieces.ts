import { html, nothing, svg, type TemplateResult } from "lit-html";
import { formatMoves, isBlockable, type Leap, leapName, type Move, readPiece } from "../../../model/piece.js";
import { clamp } from "../../../model/square.js";
import type { PageText } from "../../../text/index.js";
import { store } from "../../state/store.js";
import { reshape } from "../../ui/figures.js";
import { checkbox, Field } from "../../ui/widgets.js";

type Named = keyof PageText["pieces"];

const CLASSICS: Named[] = ["knight", "knight+elephant"];
/** The longest leap of the grid. */
const REACH = 4;
const OFFSETS = Array.from({ length: 2 * REACH + 1 }, (_, place) => place - REACH);

let mirror = true;

const notation = new Field(
  () => store.link.attributes.piece ?? "knight",
  (piece, gesture) => reshape({ piece }, gesture),
);

function diagram(moves: readonly Move[]): TemplateResult {
  const reach = Math.max(2, ...moves.map((move) => Math.abs(move[0])));
  const side = 2 * reach + 1;
  const cell = (row: number, col: number, kind: string) =>
    svg`<rect class=${kind} x=${col + reach + 0.08} y=${row + reach + 0.08} width=".84" height=".84" rx=".2"/>`;
  return html`<svg class="diagram" viewBox="0 0 ${side} ${side}" aria-hidden="true">
    ${moves.map((move) => [cell(move[0], move[1], "to"), isBlockable(move) ? cell(move[2], move[3], "leg") : nothing])}${cell(0, 0, "from")}
  </svg>`;
}

const namedPieces = new Map<Named, { picture: TemplateResult; moves: string }>();

function pieceButton(name: Named): TemplateResult {
  if (!namedPieces.has(name)) {
    const { moves } = readPiece(name);
    namedPieces.set(name, { picture: diagram(moves), moves: String(moves) });
  }
  const { picture, moves } = namedPieces.get(name) ?? {};
  const chosen = moves === String(store.settings.board.piece.moves);
  return html`<button aria-pressed=${chosen} @click=${() => reshape({ piece: name })}>${picture}${store.text.pieces[name]}</button>`;
}

function toggleMove(leap: Leap): void {
  const present = new Map<string, Leap | Move>(
    store.settings.board.piece.moves.map((move) => [leapName(move), move]),
  );
  const adding = !present.has(leapName(leap));
  for (const move of mirror ? readPiece(leapName(leap)).moves : [leap]) {
    if (adding) present.set(leapName(move), move);
    else present.delete(leapName(move));
  }
  void store.attempt(() => reshape({ piece: formatMoves([...present.values()]) }));
}

/** The grid is one stop for Tab, and the arrow keys move within it. */
function walkGrid(event: KeyboardEvent): void {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -OFFSETS.length, ArrowDown: OFFSETS.length }[event.key];
  if (!by) return;
  event.preventDefault();
  const cells = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  cells[clamp(cells.indexOf(event.target as HTMLButtonElement) + by, 0, cells.length - 1)]?.focus();
}

function moveGrid(): TemplateResult {
  const t = store.text;
  const present = new Set(store.settings.board.piece.moves.map(leapName));
  const cell = (leap: Leap) => {
    const centre = !leap[0] && !leap[1];
    return html`<button class=${centre ? "from" : ""} tabindex=${centre ? 0 : -1} aria-label=${centre ? t.piece : t.move(leapName(leap))} aria-pressed=${centre ? nothing : present.has(leapName(leap))} @click=${() => centre || toggleMove(leap)}></button>`;
  };
  return html`<div class="move-grid" role="group" aria-label=${t.ownMoves} @keydown=${walkGrid}>${OFFSETS.flatMap((row) => OFFSETS.map((col) => cell([row, col])))}</div>`;
}

export const classicPieces = (): TemplateResult =>
  html`<div class="pieces classics" role="group" aria-label=${store.text.piece}>${CLASSICS.map(pieceButton)}</div>`;

export function piecesPanel(): TemplateResult {
  const t = store.text;
  const others = (Object.keys(t.pieces) as Named[]).filter((name) => !CLASSICS.includes(name));
  const setMirror = (on: boolean) => {
    mirror = on;
    store.redraw();
  };
  return html`<div class="pieces">${others.map(pieceButton)}</div>
    <p class="label">${t.ownMoves}</p>${moveGrid()}${checkbox(t.mirror, mirror, setMirror)}
    ${notation.labelled(t.notation, { hint: "1,2+0,3" })}${notation.error()}`;
}
