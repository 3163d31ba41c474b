// What the answer and the check share: the problem, its input, and that input's board.
import { zipSync } from "fflate";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Figure, Format, Task } from "../../judge/kinds/task.js";
import type { Problem } from "../../judge/problem.js";
import { PROBLEMS, problemNamed, readTask } from "../../judge/problems.js";
import { testFiles } from "../../judge/test-files.js";
import type { Attributes } from "../../model/attributes.js";
import { formatMoves } from "../../model/piece.js";
import { formatSquares } from "../../model/square.js";
import { checkRange, numberOrText } from "../../model/values.js";
import { TextBox } from "../ui/text-box.js";
import { choice, download, Field, typedIn } from "../ui/widgets.js";
import { Work } from "../ui/work.js";
import { keep, recall } from "./saved.js";
import { type Gesture, store } from "./store.js";

const INPUTS_KEPT = 20;
const boardKey = ({ rows, cols, start, goal, piece, targets }: Attributes) =>
  [rows, cols, start, goal, piece, targets].join("|");

function attributesOf({
  board: { rows, cols, origin, originIs, piece },
  targets: squares,
}: Figure): Attributes {
  const targets = formatSquares(squares) || undefined;
  return {
    rows: String(rows),
    cols: String(cols),
    [originIs]: origin.join(),
    piece: formatMoves(piece.moves),
    targets,
  };
}

class Desk {
  /** Absent while the input is bad. */
  task?: Task;
  format?: Format;
  /** Counts changes, so that each view knows when its result is stale. */
  version = 0;
  readonly input = new TextBox("input", () => this.#read("quiet"));
  #error?: unknown;
  #query = 0;
  /** The problem and the board that the input stands for. */
  #shown = recall("sessionStorage", "shown");
  /** Recent inputs by their board, so that Back and Forward restore the very text. */
  readonly #inputs = new Map<string, string>();
  readonly #zipping = new Work<void>();
  readonly #queryField = new Field(
    () => String(this.#query + 1),
    (text) => this.showQuery(checkRange("#", numberOrText(text), 1, this.task?.figures ?? 1) - 1),
  );

  constructor() {
    // Afterwards, so that the change it follows has reached the history first.
    store.listen((before, gesture) =>
      queueMicrotask(() => this.#follow(before.mode !== store.link.mode && gesture !== "link")),
    );
  }

  /** A board that came from a link, from Back or from a drag brings its own input. */
  #follow(byTab: boolean): void {
    if (!store.judging) return;
    const key = this.#key(store.link.attributes);
    if (key !== this.#shown) {
      const { board, targets, attributes } = store.settings;
      const written = this.#inputs.get(key) ?? (attributes.rows && this.problem.write?.({ board, targets }));
      const sameProblem = this.#shown?.startsWith(`${this.problem.id}|`);
      const keepsText = this.input.text && (byTab || (sameProblem && !written));
      if (!keepsText) this.input.set(written || this.problem.sample);
    } else if (this.version > 0) return;
    this.#read("quiet");
  }

  get problem(): Problem {
    return problemNamed(store.link.problem);
  }

  use(problem: Problem, input = problem.sample): void {
    this.input.set(input);
    this.#read({}, problem);
  }

  touch(): void {
    this.version++;
    store.redraw();
  }

  showQuery(place: number): void {
    this.#query = place;
    this.#show("quiet");
  }

  #key(attributes: Attributes, problem = this.problem): string {
    return `${problem.id}|${boardKey(attributes)}`;
  }

  #read(gesture: Gesture, problem = this.problem): void {
    [this.task, this.#error, this.#query] = [undefined, undefined, 0];
    try {
      this.task = readTask(problem, this.input.text);
    } catch (error) {
      this.#error = error;
    }
    this.touch();
    this.#show(gesture, problem);
  }

  #show(gesture: Gesture, problem = this.problem): void {
    const { task } = this;
    const { attributes: now } = store.link;
    const puzzle = task?.figures && {
      ...attributesOf(task.figure(Math.min(this.#query, task.figures - 1))),
      labels: problem.labels,
    };
    const attributes = !puzzle
      ? now
      : boardKey(puzzle) === boardKey(now)
        ? { ...now, ...puzzle }
        : { palette: now.palette, ...puzzle };
    this.#shown = this.#key(attributes, problem);
    if (task) this.#inputs.set(this.#shown, this.input.text);
    for (const key of [...this.#inputs.keys()].slice(0, -INPUTS_KEPT)) this.#inputs.delete(key);
    keep("sessionStorage", "shown", this.#shown);
    store.open({ ...store.link, problem: problem.id, attributes }, gesture);
  }

  inputPanel(): TemplateResult {
    const t = store.text;
    const { problem, task } = this;
    const pick = (event: Event) => {
      const chosen = problemNamed(typedIn(event));
      // Text of the user's own is kept: it may well have been meant for the new problem.
      this.use(chosen, [problem.sample, ""].includes(this.input.text) ? chosen.sample : this.input.text);
    };
    const queries = task?.figures ?? 0;
    return html`<label class="field"><span>${t.problem}</span><select @change=${pick}>${PROBLEMS.map(
      ({ id, title }) => html`<option value=${id} .selected=${live(id === problem.id)}>${title}</option>`,
    )}</select></label>
      ${this.input.show(t.input, problem.form, Math.min(4, problem.sample.split("\n").length))}
      ${this.#error ? html`<p class="error" role="alert">${store.explain(this.#error)}</p>` : nothing}
      ${queries > 1 ? [this.#queryField.labelled(t.query(queries), { numeric: true }), this.#queryField.error()] : nothing}`;
  }

  formatChoice(): TemplateResult | typeof nothing {
    const set = (format: Format) => {
      this.format = format;
      this.touch();
    };
    const t = store.text;
    return !this.problem.format
      ? nothing
      : choice(t.format, t.formats, this.format ?? this.problem.format ?? "spaced", set);
  }

  testsButton(): TemplateResult {
    const zip = async () => {
      const files = Object.entries(await testFiles(this.problem, this.format));
      const bytes = zipSync(
        Object.fromEntries(files.map(([name, text]) => [name, new TextEncoder().encode(text)])),
        { level: 1 },
      );
      download(`${this.problem.id}-tests.zip`, [bytes as Uint8Array<ArrayBuffer>]);
    };
    const t = store.text;
    return html`<div class="tests"><button @click=${() => this.#zipping.start(zip)}>${t.tests}</button><p class="hint">${t.testsHint}</p></div>${this.#zipping.status()}`;
  }
}

export const desk = new Desk();
