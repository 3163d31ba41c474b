import { isWall } from "../../model/board.js";
import type { Settings } from "../../model/settings.js";
import { contains, type Square, targetName } from "../../model/square.js";
import type { BoardText } from "../../text/index.js";
import { type Parts, toggleFullScreen } from "../parts.js";
import type { Handle } from "../state/attention.js";
import { mayStand, moveTo, piecesOf, squareOf, stroke, toggleOrigin } from "./handles.js";

const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function nameOf({ board: { origins, originIs } }: Settings, handle: Handle, t: BoardText): string {
  if (handle === "selection") return t.selection;
  if (handle >= origins.length) return targetName(handle - origins.length);
  return origins.length > 1 ? `${t[originIs]} ${handle + 1}` : t[originIs];
}

export class Keys {
  #turn = 0;

  constructor(private readonly parts: Parts) {
    parts.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const settings = parts.state.editable;
      const onBoard = event.composedPath()[0] === parts.stage.canvas;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const action =
        settings &&
        ((onBoard && this.#boardAction(settings, key, event.shiftKey)) || this.#action(settings, key));
      if (!action) return;
      event.preventDefault();
      action();
    });
  }

  /** Keys that work wherever in the element the focus is. */
  #action({ controls, predict }: Settings, key: string): (() => void) | undefined {
    const { element, stage, player } = this.parts;
    const zoom: Record<string, () => void> = {
      "+": () => stage.zoomIn(),
      "=": () => stage.zoomIn(),
      "-": () => stage.zoomOut(),
      "0": () => stage.fit(),
    };
    const stepping: Record<string, () => void> = {
      PageDown: () => player.forward(),
      PageUp: () => player.back(),
      s: () => player.nextSpeed(),
      b: () => player.switchBy(),
      f: () => toggleFullScreen(element),
    };
    return zoom[key] ?? (controls !== "none" || predict ? stepping[key] : undefined);
  }

  #boardAction(settings: Settings, key: string, shift: boolean): (() => void) | undefined {
    const { state, player, quiz } = this.parts;
    const { board, controls, predict, editable } = settings;
    const handles: Handle[] = predict ? ["selection"] : [...piecesOf(settings), "selection"];
    const current = () => handles[this.#turn % handles.length] as Handle;
    const selection = squareOf(settings, "selection");
    const arrow = ARROWS[key];

    if (arrow) return () => this.#nudge(settings, shift ? "selection" : current(), arrow);
    if (predict && (key === "Enter" || key === " ")) return () => quiz.toggle(selection);
    if (key === "Enter") {
      return () => {
        this.#turn++;
        const handle = current();
        state.say((t) => t.holding(nameOf(settings, handle, t)));
      };
    }
    if (key === "x" && editable.includes("walls")) {
      return () => state.editWalls(stroke(settings, selection, selection, !isWall(board, selection), 0));
    }
    if (key === "a" && editable.includes("starts"))
      return () => state.edit(toggleOrigin(settings, selection));
    if (key === "Escape" && settings.selected) return () => state.edit({ selected: undefined });
    if (controls === "none") return undefined;
    if (key === " ") return () => player.toggle();
    if (key === "Home" || key === "End")
      return () => player.goTo(key === "End" ? Number.POSITIVE_INFINITY : 0);
    return undefined;
  }

  #nudge(settings: Settings, handle: Handle, [dRow, dCol]: Square): void {
    const { board } = settings;
    let square = squareOf(settings, handle);
    // A piece hops over walls, and a start over other starts.
    do square = [square[0] + dRow, square[1] + dCol];
    while (handle !== "selection" && contains(board, square) && !mayStand(settings, handle, square));
    if (!contains(board, square)) return;
    this.parts.state.attend({ hover: undefined });
    this.parts.state.edit(moveTo(settings, handle, square));
    this.parts.stage.reveal(square);
  }
}
