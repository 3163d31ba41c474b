// Keeps a board's searches in step with its settings: one at a time, and the newest wins.

import { run, runNow } from "../../engine/engine.js";
import { asLeaperError, type LeaperError } from "../../model/error.js";
import { PATIENCE_MS } from "../../model/limits.js";
import type { Settings } from "../../model/settings.js";
import { isSameSearch, type Solved, solutionFor, solved, traceJobs } from "./searches.js";

interface Client {
  /** During a drag, each result is shown as it comes, or a fast hand would see none. */
  dragging(): boolean;
  changed(): void;
  failed(error: LeaperError): void;
}

export class Loader {
  shown?: Solved;
  slow = false;
  /** Resolves when nothing is running. */
  idle: Promise<void> = Promise.resolve();
  readonly #client: Client;
  #wanted?: Settings;
  #running?: { settings: Settings; controller: AbortController; overdue: boolean };

  constructor(client: Client) {
    this.#client = client;
  }

  get pending(): boolean {
    return this.#wanted !== undefined;
  }

  request(settings: Settings): void {
    if (this.shown && isSameSearch(settings, this.shown.settings)) {
      this.shown = { ...this.shown, settings };
      this.cancel();
      return;
    }
    this.#wanted = settings;
    if (this.#running) this.#dropIfStale();
    else this.idle = this.#work();
  }

  cancel(): void {
    this.#wanted = undefined;
    this.slow = false;
    this.#dropIfStale();
  }

  /** For printing, which does not wait. */
  solveNow(settings: Settings): void {
    if (this.shown && isSameSearch(settings, this.shown.settings)) return;
    const solution = solutionFor(settings, this.shown);
    this.shown = solved(
      settings,
      "request" in solution ? runNow(solution) : solution,
      traceJobs(settings).map(runNow),
    );
    this.cancel();
  }

  /** Cancelling costs a new worker, so a search that is about to end is left to end. */
  #dropIfStale(): void {
    const running = this.#running;
    const stale = running && !(this.#wanted && isSameSearch(this.#wanted, running.settings));
    if (stale && running.overdue) running.controller.abort();
  }

  async #work(): Promise<void> {
    while (this.#wanted) {
      const running = { settings: this.#wanted, controller: new AbortController(), overdue: false };
      this.#running = running;
      const timer = setTimeout(() => {
        running.overdue = true;
        this.slow = this.pending;
        this.#dropIfStale();
        this.#client.changed();
      }, PATIENCE_MS);
      const outcome = await this.#search(running.settings, running.controller.signal).catch(asLeaperError);
      clearTimeout(timer);

      const wanted: Settings | undefined = this.#wanted;
      if (!wanted || running.controller.signal.aborted) continue;
      const newest = isSameSearch(wanted, running.settings);
      if (newest) [this.#wanted, this.slow] = [undefined, false];
      if (outcome instanceof Error) {
        if (newest) this.#client.failed(outcome);
      } else if (newest || this.#client.dragging()) {
        this.shown = newest ? { ...outcome, settings: wanted } : outcome;
        if (newest) this.#client.changed();
        // The next search is sent off first, so that it runs while this one is painted.
        else setTimeout(() => this.#client.changed());
      }
    }
    this.#running = undefined;
  }

  async #search(settings: Settings, signal: AbortSignal): Promise<Solved> {
    const known = solutionFor(settings, this.shown);
    const solution = "request" in known ? await run(known, signal) : known;
    const records = [];
    for (const job of traceJobs(settings)) records.push(await run(job, signal));
    return solved(settings, solution, records);
  }
}
