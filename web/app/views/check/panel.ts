import { html, nothing, type TemplateResult } from "lit-html";
import { solve } from "../../../index.js";
import { outputChunks } from "../../../judge/answer.js";
import type { Cause } from "../../../judge/causes/cause.js";
import { without } from "../../../judge/causes/moves.js";
import { examine, findings, type Report } from "../../../judge/check.js";
import { problemNamed, readTask } from "../../../judge/problems.js";
import type { Attributes } from "../../../model/attributes.js";
import { landing } from "../../../model/board.js";
import { formatLeaps, readPiece, reverse } from "../../../model/piece.js";
import {
  clamp,
  contains,
  formatSquares,
  isSame,
  type Size,
  type Square,
  squareAt,
} from "../../../model/square.js";
import { judgeText } from "../../../text/index.js";
import { desk } from "../../state/desk.js";
import { store } from "../../state/store.js";
import { board, standIn } from "../../ui/figures.js";
import { TextBox } from "../../ui/text-box.js";
import { checkbox, choice } from "../../ui/widgets.js";
import { Work } from "../../ui/work.js";

/** A large board opens on this many squares each way, so that their numbers can be read. */
const WINDOW = 14;
const MOST_MARKS = 1_000_000;

interface Marked extends Report {
  overlay?: { values: Float64Array; marks: Square[] };
}

/** A faulty program's own search, with the squares that it should have reached first. */
interface Mistake {
  cause: Cause;
  attributes: Attributes;
  marks: Square[];
}

const verdict = new Work<Marked>();
const output = new TextBox("output", () => {
  checksEmpty = false;
  desk.touch();
});
let checked = -1;
let strict = false;
let checksEmpty = false;
let showing: "yours" | "right" | Mistake = "yours";

function overlayOf({ task, right, got }: Report): Marked["overlay"] {
  if (!task.grid) return undefined;
  const values = new Float64Array(right.length).fill(Number.NaN);
  values.set(got.subarray(0, right.length));
  const marks: Square[] = [];
  for (let place = 0; place < right.length && marks.length < MOST_MARKS; place++) {
    if (values[place] !== right[place]) marks.push(squareAt(task.grid, place));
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
  const report = await examine(readTask(desk.problem, desk.input.text), output.text, {
    strict,
    format: desk.format,
    signal,
  });
  signal.throwIfAborted();
  const { first, task } = report;
  if (store.link.mode === "check") {
    if (first?.query) desk.showQuery(first.query - 1);
    else if (task.grid)
      store.change(
        { selected: first?.square?.join(), view: first?.square && windowOn(task.grid, first.square) },
        "quiet",
      );
  }
  return { ...report, overlay: overlayOf(report) };
}

/** Lays the student's values over the board while the verdict is about that board. */
export function showOverlay(): void {
  const { overlay, task } = verdict.value ?? {};
  const { rows, cols } = store.settings.board;
  const fits = store.link.mode === "check" && task?.grid?.rows === rows && task.grid.cols === cols;
  const values = (fits && showing === "yours" && overlay?.values) || null;
  const mistake =
    store.link.mode === "check" && verdict.value && typeof showing === "object" ? showing : undefined;
  const marks = mistake?.marks ?? ((fits && overlay?.marks) || null);
  standIn.attributes = mistake?.attributes;
  if (board.values !== values) board.values = values;
  if (board.marks !== marks) board.marks = marks;
}

/** It stands at its first step, where the moves it plays show as arrows. */
function mistakeOf(cause: Cause): Mistake | undefined {
  const { board, attributes } = store.settings;
  const { moves = board.piece.moves, origin = board.origin, markOnPop } = cause.shown ?? {};
  if (!cause.shown || !contains(board, origin)) return undefined;
  const puzzle = { ...attributes, selected: undefined, view: windowOn(board, origin), controls: "play" };
  if (markOnPop) return { cause, marks: [], attributes: { ...puzzle, "mark-on": "pop", stop: "targets" } };
  const missed = without(board.piece.moves, moves).map((move) =>
    landing(origin, board.originIs === "goal" ? reverse(move) : move),
  );
  return {
    cause,
    marks: (isSame(origin, board.origin) ? missed : [board.origin]).filter((square) =>
      contains(board, square),
    ),
    attributes: {
      ...puzzle,
      piece: formatLeaps(moves),
      [board.originIs]: origin.join(),
      by: "square",
      step: "1",
    },
  };
}

/** A real search with one move left out. */
async function tryExample(): Promise<void> {
  const problem = problemNamed("p1443");
  const input = "8 8 3 4\n";
  const piece = formatLeaps(readPiece("knight").moves.slice(0, -1));
  const { distances } = await solve({ rows: 8, cols: 8, start: [3, 4], piece });
  output.set([...outputChunks(readTask(problem, input), distances)].join(""));
  desk.use(problem, input);
}

/** Offered only in place of our own inputs, so that it never replaces the student's. */
function nextTestButton(): TemplateResult | typeof nothing {
  const { problem } = desk;
  const inputs = [...new Set([problem.sample.trim(), ...problem.tests])];
  const next = inputs.indexOf(desk.input.text.trim()) + 1;
  if (next === 0 || next === inputs.length) return nothing;
  const load = () => {
    output.set("");
    desk.use(problem, `${inputs[next]}\n`);
  };
  return html`<button class="link" @click=${load}>${store.text.nextTest(next + 1, inputs.length)}</button>`;
}

function verdictCard(report: Marked): TemplateResult {
  const [t, words] = [store.text, judgeText[store.lang]];
  const { accepted, causes, layout, overlay, wrong } = report;
  const flip = (side: typeof showing) => {
    showing = side;
    store.redraw();
  };
  const causeItem = (cause: Cause) => {
    const mistake = mistakeOf(cause);
    const shown = typeof showing === "object" && showing.cause === cause;
    const show = () => {
      flip(shown || !mistake ? "yours" : mistake);
      board.scrollIntoView({ block: "nearest" });
    };
    return html`<li>${cause.say(words)} ${mistake ? html`<button class="link" @click=${show}>${shown ? t.hideMistake : t.showMistake}</button>` : nothing}
      ${shown ? html`<p class="hint">${t.mistakeHint}</p>` : nothing}</li>`;
  };
  return html`<div class="verdict ${accepted ? "accepted" : "rejected"}">
    <h2>${accepted ? words.accepted : words.wrongAnswer}</h2>
    ${causes.length > 0 ? html`<ul aria-label=${words.likely}>${causes.map(causeItem)}</ul>` : accepted ? nothing : html`<p>${words.unexplained}</p>`}
    ${findings(report, words).map((sentence) => html`<p>${sentence}</p>`)}
    ${accepted ? html`<p>${t.oneInput} ${nextTestButton()}</p>` : nothing}
    ${layout ? html`<p>${words.firstDifference(layout.line, layout.column)}</p><dl class="difference"><dt>${words.yours}</dt><dd>${layout.got}</dd><dt>${words.right}</dt><dd>${layout.expected}</dd></dl>` : nothing}
    ${overlay && wrong > 0 ? choice<"yours" | "right">(t.onBoard, { yours: words.yours, right: words.right }, String(showing), flip) : nothing}
  </div>`;
}

export function checkPanel(): TemplateResult {
  const t = store.text;
  const hasOutput = output.text !== "" || checksEmpty;
  if (checked !== desk.version) {
    showing = "yours";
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
    ${verdict.status()}<div aria-live="polite" aria-busy=${verdict.running}>${verdict.value ? verdictCard(verdict.value) : nothing}</div>
    ${checkbox(
      t.strict,
      strict,
      rerun(() => (strict = !strict)),
    )}${strict ? desk.formatChoice() : nothing}
    ${desk.testsButton()}`;
}
