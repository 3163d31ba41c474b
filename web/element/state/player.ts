// Stepping and playing. Where the search stands is the `step` attribute, and nothing else.
import { signal } from "@preact/signals-core";
import type { Settings } from "../../model/settings.js";
import { clamp } from "../../model/square.js";
import type { BoardState } from "./board-state.js";
import type { OnShow } from "./on-show.js";

const SPEEDS = [1, 2, 4, 16, 64, 0.5];
const STEP_MS = 700;
const SHORTEST_TICK_MS = 33;
/** Layers, and a log, play faster where there are so many that they would take longer than this. */
const LONGEST_SHOW_MS = 12_000;

export const maySwitchBy = ({ range, predict, order, regions }: Settings): boolean =>
  !range && !predict && (order === "queue" || regions);

export class Player {
  readonly speed = signal(1);
  readonly playing = signal(false);
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly state: BoardState) {}

  goTo(step: number): void {
    this.pause();
    this.#show(step);
  }

  /** Whether there was a step to take. */
  forward(): boolean {
    const [onShow, wanted] = [this.#ready, this.state.wanted];
    // A finished board that nobody has stepped yet starts over, so a clicker's first press works.
    if (wanted && wanted.step === undefined && !wanted.predict) {
      this.pause();
      this.state.edit({ step: String(onShow?.first ?? wanted.range?.[0] ?? 0) });
      return true;
    }
    if (onShow) this.goTo(onShow.moment.step + 1);
    return onShow !== undefined && !onShow.atEnd;
  }

  back(): boolean {
    const onShow = this.#ready;
    if (!onShow) return false;
    this.goTo(onShow.moment.step - 1);
    return onShow.moment.step > onShow.first;
  }

  toggle(): void {
    const onShow = this.state.onShow.value;
    if (this.playing.value || !onShow) {
      this.pause();
      return;
    }
    this.playing.value = true;
    if (onShow.atEnd) this.#show(onShow.first);
    this.#schedule();
  }

  pause(): void {
    this.playing.value = false;
    clearTimeout(this.#timer);
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length] as number;
  }

  switchBy(): void {
    const settings = this.state.editable;
    if (!settings || !maySwitchBy(settings) || this.state.annotations.log) return;
    this.state.edit({ by: settings.by === "layer" ? "square" : "layer", step: "0" });
  }

  /** While a new search is on its way the old one stands still. */
  get #ready(): OnShow | undefined {
    return this.state.pending || !this.state.editable ? undefined : this.state.onShow.value;
  }

  #show(step: number): void {
    const onShow = this.#ready;
    if (onShow) this.state.edit({ step: String(clamp(step, onShow.first, onShow.last)) });
  }

  #schedule(): void {
    const onShow = this.state.onShow.value;
    const usual =
      onShow && (onShow.settings.by === "layer" || onShow.annotations.timeline)
        ? Math.min(STEP_MS, LONGEST_SHOW_MS / (onShow.last - onShow.first))
        : STEP_MS;
    const steps = Math.ceil((SHORTEST_TICK_MS * this.speed.value) / usual);
    this.#timer = setTimeout(() => this.#tick(steps), (steps * usual) / this.speed.value);
  }

  #tick(steps: number): void {
    const onShow = this.#ready;
    // Play waits for a new search, and goes on in it.
    if (onShow ? onShow.moment.step + steps >= onShow.last : !this.state.pending) this.pause();
    if (onShow) this.#show(onShow.moment.step + steps);
    if (this.playing.value) this.#schedule();
  }
}
