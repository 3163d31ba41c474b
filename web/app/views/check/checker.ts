// The verdict on the student's output, and what of it the board shows.
import { computed, signal } from "@preact/signals-core";
import { examine, type Report } from "../../../judge/check.js";
import type { Attributes } from "../../../model/attributes.js";
import { sizeOf } from "../../../model/attributes.js";
import { type Square, squareAt } from "../../../model/square.js";
import { problemOf, sheetOf, withSheet } from "../../state/desk.js";
import { distinct } from "../../state/distinct.js";
import type { Store } from "../../state/store.js";
import { type Workspace, withDesk, withSlot } from "../../state/workspace.js";
import { following, newChores } from "../../ui/work.js";
import type { Checking } from "./checking.js";
import { type Demonstration, windowOn } from "./demonstration.js";

const MOST_MARKS = 1_000_000;

export interface Marked extends Report {
  /** The student's matrix, and its wrong squares. */
  yours?: { values: Float64Array; marks: Square[] };
}

export type Showing = "yours" | "right" | Demonstration;

export function marked(report: Report): Marked {
  const { task, right, got } = report;
  if (!task.grid) return report;
  const values = new Float64Array(right.length).fill(Number.NaN);
  values.set(got.subarray(0, right.length));
  const marks: Square[] = [];
  for (let place = 0; place < right.length && marks.length < MOST_MARKS; place++) {
    if (values[place] !== right[place]) marks.push(squareAt(task.grid, place));
  }
  return { ...report, yours: { values, marks } };
}

function isOnBoard({ task: { grid } }: Report, { boards }: Workspace): boolean {
  const { rows, cols } = sizeOf(boards.judge);
  return grid?.rows === rows && grid.cols === cols;
}

/** Turns the board to the first wrong value. */
function focusedOn(report: Report, workspace: Workspace): Workspace {
  const { task, first } = report;
  if (first?.query && task.figures > 1)
    return withDesk(workspace, withSheet(workspace.desk, { figure: first.query - 1 }));
  if (!task.grid || !isOnBoard(report, workspace)) return workspace;
  const focus = { selected: first?.square?.join(), view: first?.square && windowOn(task.grid, first.square) };
  return withSlot(workspace, "judge", { ...workspace.boards.judge, ...focus });
}

export class Checker {
  readonly verdicts;
  readonly examples = newChores();
  /** With the verdict and the board that it was chosen for. */
  readonly #chosen = signal<{ report?: Report; figure: number; showing: Showing } | undefined>(undefined);

  constructor(
    private readonly store: Store,
    private readonly checking: Checking,
  ) {
    const wanted = distinct(() => {
      const { mode, desk } = store.workspace;
      const { task, input, output, checksEmpty, format } = sheetOf(desk);
      const hasOutput = output !== "" || checksEmpty;
      return mode === "check" && !checking.showsProgram && task && hasOutput
        ? { problem: problemOf(desk), input, task, output, format, strict: desk.strict }
        : undefined;
    });
    this.verdicts = following(wanted, async ({ output, format, strict, ...posed }, signal) =>
      marked(await examine(posed, output, { format, strict, signal })),
    );
    computed(() => this.verdicts.outcome.value?.value).subscribe((report) => {
      if (report) store.apply((workspace) => focusedOn(report, workspace));
    });
  }

  get showing(): Showing {
    const chosen = this.#chosen.value;
    const holds = chosen?.report && chosen.report === this.verdicts.value && chosen.figure === this.#figure;
    return holds ? chosen.showing : "yours";
  }

  set showing(showing: Showing) {
    this.#chosen.value = { report: this.verdicts.value, figure: this.#figure, showing };
  }

  get demonstration(): Demonstration | undefined {
    const { showing } = this;
    return typeof showing === "object" ? showing : undefined;
  }

  /** The student's values lie over the board while the verdict is about that board. */
  get annotations(): { values: Float64Array | null; marks: Square[] | null } {
    const [report, showing] = [this.verdicts.latest, this.showing];
    const { workspace } = this.store;
    if (workspace.mode !== "check" || this.checking.showsProgram) return { values: null, marks: null };
    if (typeof showing === "object") return { values: null, marks: showing.marks };
    const yours = report && isOnBoard(report, workspace) ? report.yours : undefined;
    return { values: (showing === "yours" && yours?.values) || null, marks: yours?.marks ?? null };
  }

  editDemonstration(change: Attributes): void {
    const { demonstration } = this;
    if (demonstration)
      this.showing = { ...demonstration, attributes: { ...demonstration.attributes, ...change } };
  }

  get #figure(): number {
    return sheetOf(this.store.workspace.desk).figure;
  }
}
