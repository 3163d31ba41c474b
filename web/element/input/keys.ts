import { isWall } from "../../model/board.js";
import type { Settings } from "../../model/settings.js";
import { contains, type Square, targetName } from "../../model/square.js";
import type { Host } from "../host.js";
import type { Player } from "../state/player.js";
import type { Quiz } from "../state/quiz.js";
import { type Handle, moveTo, piecesOf, squareOf, stroke } from "./handles.js";

const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function toggleFullScreen(element: HTMLElement): void {
  if (element.matches(":fullscreen")) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void element.requestFullscreen();
}

export class Keys {
  #turn = 0;

  constructor(
    private readonly host: Host,
    private readonly player: Player,
    private readonly quiz: Quiz,
  ) {
    host.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const settings = host.settings();
      const onBoard = event.composedPath()[0] === host.stage.canvas;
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
    const { host, player } = this;
    const zoom: Record<string, () => void> = {
      "+": () => host.stage.move(2),
      "=": () => host.stage.move(2),
      "-": () => host.stage.move(0.5),
      "0": () => host.stage.fit(),
    };
    const stepping: Record<string, () => void> = {
      PageDown: () => (predict ? this.quiz.advance() : player.move(1)),
      PageUp: () => player.move(-1),
      s: () => player.nextSpeed(),
      b: () => player.switchBy(),
      f: () => toggleFullScreen(host.element),
    };
    return zoom[key] ?? (controls !== "none" || predict ? stepping[key] : undefined);
  }

  #boardAction(settings: Settings, key: string, shift: boolean): (() => void) | undefined {
    const { host, player } = this;
    const { board, controls, predict, editable } = settings;
    const handles: Handle[] = predict ? ["selection"] : [...piecesOf(settings), "selection"];
    const current = () => handles[this.#turn % handles.length] as Handle;
    const selection = squareOf(settings, "selection");
    const arrow = ARROWS[key];

    if (arrow) return () => this.#nudge(settings, shift ? "selection" : current(), arrow);
    if (predict && (key === "Enter" || key === " ")) return () => this.quiz.toggle(selection);
    if (key === "Enter") {
      return () => {
        this.#turn++;
        const [handle, t] = [current(), host.text()];
        host.say(
          t.holding(
            handle === "origin"
              ? t[board.originIs]
              : handle === "selection"
                ? t.selection
                : targetName(handle),
          ),
        );
      };
    }
    if (key === "x" && editable.includes("walls")) {
      return () => host.edit({}, stroke(settings, selection, selection, !isWall(board, selection), 0));
    }
    if (key === "Escape" && settings.selected) return () => host.edit({ selected: undefined });
    if (controls === "none") return undefined;
    if (key === " ") return () => player.toggle();
    if (key === "Home" || key === "End")
      return () => player.goTo(key === "End" ? Number.POSITIVE_INFINITY : 0);
    return undefined;
  }

  #nudge(settings: Settings, handle: Handle, [dRow, dCol]: Square): void {
    const { board } = settings;
    let square = squareOf(settings, handle);
    // A piece hops over walls.
    do square = [square[0] + dRow, square[1] + dCol];
    while (handle !== "selection" && contains(board, square) && isWall(board, square));
    if (!contains(board, square)) return;
    this.host.attention.hover = undefined;
    this.host.edit(moveTo(settings, handle, square));
    this.host.stage.reveal(square);
  }
}
