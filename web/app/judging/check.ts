import { html, nothing, type TemplateResult } from "lit-html";
import { solve } from "../../index.js";
import { outputChunks } from "../../judge/answer.js";
import type { Cause } from "../../judge/causes/cause.js";
import { examine, findings, type Report } from "../../judge/check.js";
import { problemNamed, readTask } from "../../judge/problems.js";
import { formatLeaps, readPiece } from "../../model/piece.js";
import type { Attributes } from "../../model/settings.js";
import { clamp, contains, formatSquares, type Size, type Square, squareAt } from "../../model/square.js";
import { judgeText } from "../../text/index.js";
import { board } from "../boards.js";
import { store } from "../store.js";
import { checkbox, choice } from "../widgets.js";
import { Work } from "../work.js";
import { desk } from "./desk.js";
import { TextBox } from "./text-box.js";

/** A large board opens on this many squares each way, so that their numbers can be read. */
const WINDOW = 14;
const MOST_MARKS = 1_000_000;

interface Marked extends Report {
  overlay?: { values: Float64Array; marks: Square[] };
}

const verdict = new Work<Marked>();
const output = new TextBox("output", () => {
  checksEmpty = false;
  desk.touch();
});
let checked = -1;
let strict = false;
let checksEmpty = false;
let showing: "yours" | "right" = "yours";

function overlayOf({ task, right, got }: Report): Marked["overlay"] {
  if (Array.isArray(task)) return undefined;
  const values = new Float64Array(right.length).fill(Number.NaN);
  values.set(got.subarray(0, right.length));
  const marks: Square[] = [];
  for (let place = 0; place < right.length && marks.length < MOST_MARKS; place++) {
    if (values[place] !== right[place]) marks.push(squareAt(task, place));
  }
  return { values, marks };
}

function windowOn({ rows, cols }: Size, [row, col]: Square): string | undefined {
  if (Math.max(rows, cols) <= 20) return undefined;
  const first = (centre: number, side: number) => clamp(centre - WINDOW / 2, 1, side - WINDOW + 1);
  const [top, left] = [first(row, rows), first(col, cols)];
  return formatSquares([
    [top, left],
    [Math.min(rows, top + WINDOW - 1), Math.min(cols, left + WINDOW - 1)],
  ]);
}

async function check(signal: AbortSignal): Promise<Marked> {
  const report = await examine(desk.problem, desk.input.text, output.text, {
    strict,
    format: desk.format,
    signal,
  });
  signal.throwIfAborted();
  const { first, task } = report;
  if (store.link.mode === "check") {
    if (first?.query) desk.showQuery(first.query - 1);
    else if (!Array.isArray(task))
      store.change(
        { selected: first?.square?.join(), view: first?.square && windowOn(task, first.square) },
        "quiet",
      );
  }
  showing = "yours";
  return { ...report, overlay: overlayOf(report) };
}

/** Lays the student's values over the board while the verdict is about that board. */
export function showOverlay(): void {
  const { overlay, task } = verdict.value ?? {};
  const { rows, cols } = store.settings.board;
  const fits =
    store.link.mode === "check" && !Array.isArray(task) && task?.rows === rows && task.cols === cols;
  const values = (fits && showing === "yours" && overlay?.values) || null;
  const marks = (fits && overlay?.marks) || null;
  if (board.values !== values) board.values = values;
  if (board.marks !== marks) board.marks = marks;
}

/** The faulty program's own search, at its first step, where its moves show as arrows. */
function mistakeBoard({ moves, origin, markOnPop }: NonNullable<Cause["shown"]>): Attributes | undefined {
  const { board, attributes } = store.settings;
  if (origin && !contains(board, origin)) return undefined;
  const puzzle = {
    ...attributes,
    selected: undefined,
    editable: undefined,
    view: windowOn(board, origin ?? board.origin),
  };
  if (markOnPop) return { ...puzzle, view: undefined, "mark-on": "pop", stop: "targets" };
  const piece = moves ? formatLeaps(moves) : attributes.piece;
  return { ...puzzle, piece, [board.originIs]: (origin ?? board.origin).join(), by: "square", step: "1" };
}

/** A real search with one move left out. */
async function tryExample(): Promise<void> {
  const problem = problemNamed("p1443");
  const input = "8 8 3 4\n";
  const piece = formatLeaps(readPiece("knight").moves.slice(0, -1));
  const { distances } = await solve({ rows: 8, cols: 8, start: [3, 4], piece });
  output.set([...outputChunks(problem, readTask(problem, input), distances)].join(""));
  desk.use(problem, input);
}

function verdictCard(report: Marked): TemplateResult {
  const [t, words] = [store.text, judgeText[store.lang]];
  const { accepted, causes, layout, overlay, wrong } = report;
  const flip = (side: typeof showing) => {
    showing = side;
    store.redraw();
  };
  const causeItem = ({ say, shown }: Cause) => {
    const attributes = shown && mistakeBoard(shown);
    return html`<li>${say(words)} ${attributes ? html`<button class="link" @click=${() => store.open({ ...store.link, mode: "board", attributes })}>${t.showMistake}</button>` : nothing}</li>`;
  };
  return html`<div class="verdict ${accepted ? "accepted" : "rejected"}">
    <h2>${accepted ? words.accepted : words.wrongAnswer}</h2>
    ${causes.length > 0 ? html`<ul aria-label=${words.likely}>${causes.map(causeItem)}</ul>` : accepted ? nothing : html`<p>${words.unexplained}</p>`}
    ${findings(report, words).map((sentence) => html`<p>${sentence}</p>`)}
    ${layout ? html`<p>${words.firstDifference(layout.line, layout.column)}</p><dl class="difference"><dt>${words.yours}</dt><dd>${layout.got}</dd><dt>${words.right}</dt><dd>${layout.expected}</dd></dl>` : nothing}
    ${overlay && wrong > 0 ? choice(t.onBoard, { yours: words.yours, right: words.right }, showing, flip) : nothing}
  </div>`;
}

export function checkPanel(): TemplateResult {
  const t = store.text;
  const hasOutput = output.text !== "" || checksEmpty;
  if (checked !== desk.version) {
    if (desk.task && hasOutput) void verdict.start(check);
    else verdict.clear();
  }
  checked = desk.version;
  const rerun = (change: () => void) => () => {
    change();
    desk.touch();
  };
  return html`<p class="intro">${t.checkIntro}</p>${desk.inputPanel()}
    ${output.show(t.yourOutput, t.pasteOutput, 4)}
    ${hasOutput ? nothing : html`<div class="row"><button @click=${() => store.attempt(tryExample)}>${t.example}</button><button @click=${rerun(() => (checksEmpty = true))}>${t.checkEmpty}</button></div>`}
    ${verdict.status()}<div aria-live="polite">${verdict.value ? verdictCard(verdict.value) : nothing}</div>
    ${checkbox(
      t.strict,
      strict,
      rerun(() => (strict = !strict)),
    )}${strict ? desk.formatChoice() : nothing}
    ${desk.testsButton()}`;
}
