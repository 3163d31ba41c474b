// The page's board, and its twin in an experiment: attributes go in, and the reader's edits come out.
import { effect, signal } from "@preact/signals-core";
import type { LeaperBoard, LeaperEvents } from "../../element/index.js";
import type { Attributes } from "../../model/attributes.js";
import type { Field } from "../../model/field.js";
import { problemOf } from "../state/check-state.js";
import { hasSameParts } from "../state/distinct.js";
import { endExperiment, twinOf } from "../state/experiments.js";
import type { Memory } from "../state/memory.js";
import type { Notices } from "../state/notices.js";
import type { Store } from "../state/store.js";
import { isEdit } from "../state/undo-history.js";
import { BLANK_BOARDS, type Slot, slotOf } from "../state/workspace.js";
import type { BoardTools } from "../views/board/tools.js";
import type { Checker } from "../views/check/checker.js";
import { editsOf, inPageLook, PAGE_PALETTE, setAttributes } from "./attributes.js";

interface Sources {
  store: Store;
  notices: Notices;
  memory: Memory;
  tools: BoardTools;
  checker: Checker;
}

/** The link's attributes, with what the page gives a board that does not say. */
export function boardAttributes({ workspace: { mode, checkState }, settings }: Store): Attributes {
  const { attributes, predict } = settings;
  // In Check a drag would rewrite the input, which the student's output would then no longer match.
  const editable = { board: "", race: "targets", judge: problemOf(checkState).editable, check: undefined }[
    mode
  ];
  const plays = (mode === "board" || mode === "race") && !predict;
  return {
    ...attributes,
    controls: attributes.controls ?? (plays ? "play" : undefined),
    editable: attributes.editable ?? editable,
    palette: attributes.palette ?? PAGE_PALETTE,
  };
}

export class Figures {
  readonly board = document.createElement("leaper-board");
  readonly twin = document.createElement("leaper-board");
  /** The field on show, and the last step of its search. */
  readonly field = signal<Field | null>(null);
  readonly steps = signal(0);
  /** Each view's last board that was shown, or that it began with. */
  readonly #lastGood: Record<Slot, Attributes>;
  #awaited?: Promise<void>;
  #overlay: object = {};

  constructor(private readonly sources: Sources) {
    this.#lastGood = { ...sources.store.workspace.boards };
    for (const element of [this.board, this.twin])
      element.addEventListener("leaper-change", (event) => this.#takeEdit(element, event));
    this.board.addEventListener("leaper-solved", ({ detail }) => (this.field.value = detail));
  }

  /** Of the longer search, where there are two. */
  get lastStep(): number {
    return Math.max(this.board.steps, this.twin.isConnected ? this.twin.steps : 0);
  }

  /** Call it once the page has put the board in the document. */
  follow(): void {
    effect(() => this.#show());
  }

  #show(): void {
    const { board, twin } = this;
    const { store, tools, checker } = this.sources;
    const { experiment, settings, workspace } = store;
    // Two boards fill the screen, so there the wheel must scroll.
    const attributes = inPageLook(
      {
        wheel: "zoom",
        ...(checker.demonstration?.attributes ?? boardAttributes(store)),
        ...tools.attributes,
        ...(experiment && { wheel: "scroll" }),
        sync: experiment,
      },
      ...(experiment && settings.controls === "full" ? ["legend", "tools"] : []),
    );
    setAttributes(board, attributes);
    if (experiment) setAttributes(twin, twinOf(experiment, attributes, settings));
    const { values, marks, route } = checker.annotations;
    const overlay = { values, marks, route, graded: values !== null };
    if (!hasSameParts(overlay, this.#overlay)) Object.assign(board, overlay);
    this.#overlay = overlay;

    const ready = board.ready.then(
      () => {
        if (this.#awaited !== ready) return;
        this.#lastGood[slotOf(workspace)] = settings.attributes;
        this.steps.value = board.steps;
      },
      // The store lets no bad board through, so this is the engine failing.
      (error) => {
        if (this.#awaited === ready && board.field) this.#giveUp(error);
      },
    );
    this.#awaited = ready;
  }

  #takeEdit(element: LeaperBoard, { detail }: LeaperEvents["leaper-change"]): void {
    const { store, notices, checker } = this.sources;
    const change = editsOf(element, detail.changed);
    if (checker.demonstration) checker.editDemonstration(change);
    else if (detail.cancelled) this.#giveUp();
    else void notices.attempt(() => store.edit(change));
  }

  /** Goes back to a board that can be shown, so that neither a reload nor a relaunch starts this one again. */
  #giveUp(error?: unknown): void {
    const { store, notices, memory } = this.sources;
    const { workspace } = store;
    const slot = slotOf(workspace);
    const [given, lastShown] = [workspace.boards[slot], this.#lastGood[slot]];
    // While a size is typed, what was last shown may be only the beginning of it.
    const wasTyped = store.snapshot.value.tentative && isEdit(given, lastShown);
    const lastGood = (wasTyped && store.undoHistory.past.at(-1)) || lastShown;
    const blank = BLANK_BOARDS[slot];
    // Where it is the very board that the page began with, no other is left, and this one is put aside.
    const hasOther = isEdit(given, lastGood) || given.by !== lastGood.by;
    if (error) notices.fail(error);
    else notices.tell((t) => t.searchCancelled);
    if (error && !hasOther && !isEdit(given, blank)) return;
    if (!hasOther && slot !== "judge") void memory.device.putAside(workspace, slot);
    if (slot === "experiment" && (!hasOther || !isEdit(lastGood, blank))) store.applyInPlace(endExperiment);
    else store.revertTo(hasOther ? lastGood : blank);
  }
}
