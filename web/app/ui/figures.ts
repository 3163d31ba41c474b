// The page's board, and its twin in an experiment: attributes go in, and the reader's edits come out.
import type { LeaperBoard } from "../../element/index.js";
import { problemNamed } from "../../judge/problems.js";
import { ATTRIBUTES, type Attribute, type Attributes } from "../../model/attributes.js";
import { edited } from "../../model/settings.js";
import { EXPERIMENTS, experimentOf } from "../state/experiments.js";
import { type Gesture, store } from "../state/store.js";

export const board = document.createElement("leaper-board");
export const twin = document.createElement("leaper-board");

/** What the page's tools lay over the board for a moment. It is no part of the link. */
export const passing: { highlight?: string; editable?: string } = {};

/** Another board, shown in place of the link's while it is set. */
export const standIn: { attributes?: Attributes } = {};

/** Changes the puzzle. A search in mid-play goes on from its step, and a finished one stays finished. */
export function reshape(change: Attributes, gesture?: Gesture): void {
  const { attributes, predict } = store.settings;
  store.change(edited(attributes, predict ? { ...change, step: undefined } : change, board.steps), gesture);
}

export function setAttributes(element: LeaperBoard, attributes: Attributes): void {
  for (const name of ATTRIBUTES) {
    const text = attributes[name];
    if (text === undefined) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  }
}

/** The link's attributes, with what the page gives a board that does not say. */
export function boardAttributes(): Attributes {
  const { attributes, mode, problem } = store.link;
  // A drag rewrites the judge's input, which a student's output would then no longer match.
  const editable = {
    board: "",
    race: "targets",
    judge: mode === "judge" ? problemNamed(problem).editable : undefined,
    check: undefined,
  };
  const controls = attributes.controls ?? (store.judging || store.settings.predict ? undefined : "play");
  return {
    ...attributes,
    controls,
    editable: attributes.editable ?? editable[mode],
  };
}

export function showBoards(): void {
  const given = Object.entries(passing).filter(([, text]) => text !== undefined);
  const attributes = {
    wheel: "zoom",
    ...(standIn.attributes ?? boardAttributes()),
    ...Object.fromEntries(given),
  };
  const experiment = experimentOf(store.settings);
  // Two boards fill the screen, so there the wheel must scroll.
  if (experiment) attributes.wheel = "scroll";
  setAttributes(board, attributes);
  if (experiment) setAttributes(twin, { ...attributes, ...EXPERIMENTS[experiment].twin });
}

/** Looking is not doing: these leave no entry in the history. */
const QUIET = ["step", "view", "selected", "by", "code"];

export function watchBoards(): void {
  let press: Gesture | undefined;
  let lastShown = store.link;
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (press = undefined));
  for (const element of [board, twin]) {
    element.addEventListener("pointerdown", () => (press = {}));
    element.addEventListener("leaper-change", ({ detail: { changed } }) => {
      const change = Object.fromEntries(
        (changed as Attribute[]).map((name) => [name, element.getAttribute(name) ?? undefined]),
      );
      if (standIn.attributes) {
        Object.assign(standIn.attributes, change);
        return;
      }
      void store.attempt(() =>
        store.change(change, changed.every((name) => QUIET.includes(name)) ? "quiet" : press),
      );
    });
  }
  // While the search is being stepped, a presenter's clicker works wherever the focus is.
  addEventListener("keydown", (event) => {
    const elsewhere = (event.target as Element).closest?.(
      "leaper-board, dialog, textarea, select, .text-view",
    );
    const stepping =
      store.settings.step !== undefined || store.settings.predict || experimentOf(store.settings);
    if (elsewhere || !stepping || !/^Page(Up|Down)$/.test(event.key) || event.ctrlKey) return;
    event.preventDefault();
    if (event.key === "PageDown") board.next();
    else board.previous();
  });
  board.addEventListener("leaper-solved", () => {
    lastShown = store.link;
    store.redraw();
  });
  // The store lets no bad board through, so this is the engine failing: go back to the last good one.
  board.addEventListener("leaper-error", ({ detail }) => {
    if (!board.field) return;
    store.open(lastShown, "quiet");
    store.tell({ message: () => store.explain(detail) });
  });
}
