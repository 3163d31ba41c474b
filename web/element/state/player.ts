// Stepping and playing. Where the search stands is the `step` attribute, and nothing else.
import { clamp } from "../../model/square.js";
import type { Host } from "../host.js";

const SPEEDS = [1, 2, 4, 16, 64, 0.5];
const STEP_MS = 700;
const SHORTEST_TICK_MS = 33;
/** Layers play faster where there are so many that they would take longer than this. */
const LONGEST_SHOW_MS = 12_000;

export class Player {
  speed = 1;
  playing = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: Host) {}

  goTo(step: number): void {
    this.pause();
    this.#show(step);
  }

  move(steps: number): void {
    const frame = this.host.frame();
    // A finished board that nobody has stepped yet starts over, so a clicker's first press works.
    if (frame)
      this.goTo(
        steps > 0 && frame.settings.step === undefined && !frame.settings.predict
          ? 0
          : frame.moment.step + steps,
      );
  }

  toggle(): void {
    const frame = this.host.frame();
    if (this.playing || !frame) this.pause();
    else {
      this.playing = true;
      if (frame.moment.step === frame.last) this.#show(frame.first);
      this.#schedule();
    }
    this.host.render();
  }

  pause(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length] as number;
    this.host.render();
  }

  switchBy(): void {
    const settings = this.host.settings();
    if (!settings || settings.range || settings.predict) return;
    this.host.edit({ by: settings.by === "layer" ? "square" : "layer", step: "0" });
  }

  #show(step: number): void {
    const frame = this.host.frame();
    if (frame && !this.host.pending()) this.host.edit({ step: String(clamp(step, frame.first, frame.last)) });
    this.host.render();
  }

  #schedule(): void {
    const frame = this.host.frame();
    const usual =
      frame?.settings.by === "layer"
        ? Math.min(STEP_MS, LONGEST_SHOW_MS / (frame.last - frame.first))
        : STEP_MS;
    const steps = Math.ceil((SHORTEST_TICK_MS * this.speed) / usual);
    this.#timer = setTimeout(() => this.#tick(steps), (steps * usual) / this.speed);
  }

  #tick(steps: number): void {
    const frame = this.host.frame();
    // While a new search is on its way the old one stands still; play goes on in the new one.
    if (frame && !this.host.pending()) {
      if (frame.moment.step + steps >= frame.last || !this.host.settings()) this.pause();
      this.#show(frame.moment.step + steps);
    }
    if (this.playing) this.#schedule();
  }
}
