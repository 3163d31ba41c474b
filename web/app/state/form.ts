// Text boxes that act as they are typed in. Half-typed text is not a board: each key's text is
// tried on the board as it was before the typing, and refused text leaves that board in place.
import { batch, effect, signal, untracked } from "@preact/signals-core";
import type { Attributes } from "../../model/attributes.js";
import { sheetOf, typeInput } from "./desk.js";
import type { Store } from "./store.js";
import { type Workspace, withDesk, withSlot } from "./workspace.js";

/** One box: what it shows of the workspace, and what its text does to it. */
export interface Entry {
  show(workspace: Workspace): string;
  /** Throws if the text is refused. `lastStep` is that of the board's search. */
  apply(text: string, workspace: Workspace, lastStep: number): Workspace;
  /** Whether the text asks for so much work that it should wait for a pause in the typing. */
  isCostly?(text: string, workspace: Workspace): boolean;
}

interface Draft {
  text: string;
  error?: unknown;
  /** What the box would show without it. Once that changes by other means, the draft is dropped. */
  hides: string;
}

const PAUSE_MS = 600;

export class Form {
  readonly #drafts = signal<ReadonlyMap<Entry, Draft>>(new Map());
  /** `settled` is good text that came whole, as by a paste, and so was not half typed. */
  #typing?: { entry: Entry; lastStep: number; settled?: string };
  #figureBefore?: Attributes;
  #waiting?: { timer: ReturnType<typeof setTimeout>; run(): void };
  /** The workspace that the drafts were last tried on. */
  #tried?: Workspace;

  constructor(
    private readonly store: Store,
    private readonly lastStep: () => number,
  ) {
    effect(() => {
      const { workspace } = store;
      if (workspace !== this.#tried) untracked(() => this.#review(workspace));
    });
  }

  text(entry: Entry): string {
    return this.#drafts.value.get(entry)?.text ?? entry.show(this.store.workspace);
  }

  error(entry: Entry): unknown {
    return this.#drafts.value.get(entry)?.error;
  }

  type(entry: Entry, text: string, whole = false): void {
    const { workspace } = this.store;
    this.#stopWaiting();
    if (!entry.isCostly?.(text, workspace)) {
      this.#apply(entry, text, whole);
      return;
    }
    this.#drafts.value = new Map(this.#drafts.value).set(entry, { text, hides: entry.show(workspace) });
    const run = () => this.#apply(entry, text, whole);
    this.#waiting = { run, timer: setTimeout(() => this.#stopWaiting()?.(), PAUSE_MS) };
  }

  /** A judge's input. While it cannot be read, its board is the one from before the typing. */
  typeInput(text: string, whole: boolean): void {
    this.#figureBefore ??= this.store.workspace.boards.judge;
    const before = this.#figureBefore;
    this.store.apply((workspace) => {
      const typed = withDesk(workspace, typeInput(workspace.desk, text));
      return sheetOf(typed.desk).task ? typed : withSlot(typed, "judge", before);
    });
    if (whole) this.#figureBefore = undefined;
  }

  /** The typing is over. Refused text stays in its box, with its error. */
  finish(): void {
    this.#stopWaiting()?.();
    this.#typing = this.#figureBefore = undefined;
    this.#drafts.value = new Map([...this.#drafts.value].filter(([, draft]) => draft.error));
  }

  /** Drops whatever is half typed or refused. */
  clear(): void {
    this.#stopWaiting();
    this.#typing = this.#figureBefore = undefined;
    this.#drafts.value = new Map();
  }

  /** For a control that sets these boxes' values outright. */
  reset(...entries: Entry[]): void {
    this.#drafts.value = new Map([...this.#drafts.value].filter(([entry]) => !entries.includes(entry)));
  }

  #stopWaiting(): (() => void) | undefined {
    const waiting = this.#waiting;
    clearTimeout(waiting?.timer);
    this.#waiting = undefined;
    return waiting?.run;
  }

  #apply(entry: Entry, text: string, whole: boolean): void {
    if (this.#typing?.entry !== entry || !this.store.isDoing(this.#typing))
      this.#typing = { entry, lastStep: this.lastStep() };
    const typing = this.#typing;
    const others = [...this.#drafts.value].filter(([other]) => other !== entry);
    const texts = new Map([[entry, text], ...others.map(([other, draft]) => [other, draft.text] as const)]);
    const errors = new Map<Entry, unknown>();

    batch(() => {
      this.store.retype(typing, (before) => {
        let workspace = before;
        const attempt = (box: Entry) => {
          try {
            workspace = box.apply(texts.get(box) ?? "", workspace, typing.lastStep);
            errors.delete(box);
          } catch (error) {
            errors.set(box, error);
          }
        };
        // This text may make another box's refused text good, and that one this.
        for (const box of texts.keys()) attempt(box);
        if (errors.has(entry) && errors.size < texts.size) attempt(entry);
        const { settled, lastStep } = typing;
        return errors.has(entry) && settled !== undefined
          ? entry.apply(settled, before, lastStep)
          : workspace;
      });
      const { workspace } = this.store;
      if (whole && !errors.has(entry)) typing.settled = text;
      this.#tried = workspace;
      this.#drafts.value = new Map(
        [...texts].map(([box, text]) => [box, { text, error: errors.get(box), hides: box.show(workspace) }]),
      );
    });
  }

  /** After a change by other means, an error stays only while it still holds. */
  #review(workspace: Workspace): void {
    const before = this.#tried;
    this.#tried = workspace;
    if (this.#drafts.value.size === 0) return;
    const kept = new Map<Entry, Draft>();
    for (const [entry, draft] of this.#drafts.value) {
      if (before?.mode !== workspace.mode || entry.show(workspace) !== draft.hides) continue;
      try {
        if (draft.error) entry.apply(draft.text, workspace, 0);
        else kept.set(entry, draft);
      } catch (error) {
        kept.set(entry, { ...draft, error });
      }
    }
    this.#drafts.value = kept;
  }
}
