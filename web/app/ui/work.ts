import { html, nothing, type TemplateResult } from "lit-html";
import { PATIENCE_MS } from "../../model/limits.js";
import { store } from "../state/store.js";

/** Something the page works out. The newest run wins; a slow one says so and can be cancelled. */
export class Work<Value> {
  value?: Value;
  error?: unknown;
  /** From 0 to 1, where the work can tell. */
  progress?: number;
  #state: "idle" | "running" | "slow" | "cancelled" = "idle";
  #controller?: AbortController;
  #last?: (signal: AbortSignal) => Promise<Value>;

  get running(): boolean {
    return this.#state === "running" || this.#state === "slow";
  }

  async start(run: (signal: AbortSignal) => Promise<Value>): Promise<void> {
    this.#controller?.abort();
    const controller = new AbortController();
    [this.#controller, this.#last, this.#state, this.progress] = [controller, run, "running", undefined];
    const timer = setTimeout(() => controller.signal.aborted || this.#enter("slow"), PATIENCE_MS);
    const outcome = await run(controller.signal).then(
      (value) => ({ value, error: undefined }),
      (error) => ({ value: undefined, error }),
    );
    clearTimeout(timer);
    if (controller.signal.aborted) return;
    Object.assign(this, outcome);
    this.#enter("idle");
  }

  clear(state: "idle" | "cancelled" = "idle"): void {
    this.#controller?.abort();
    this.value = this.error = undefined;
    this.#enter(state);
  }

  #enter(state: "idle" | "slow" | "cancelled"): void {
    this.#state = state;
    store.redraw();
  }

  status(): TemplateResult | typeof nothing {
    const t = store.text;
    if (this.#state === "slow") {
      return html`<p class="work" role="status"><progress aria-label=${t.working} value=${this.progress ?? nothing}></progress>${t.working}<button @click=${() => this.clear("cancelled")}>${t.cancel}</button></p>`;
    }
    if (this.#state === "cancelled") {
      return html`<p class="work" role="status">${t.cancelled}<button @click=${() => this.#last && this.start(this.#last)}>${t.retry}</button></p>`;
    }
    return this.error ? html`<p class="error" role="alert">${store.explain(this.error)}</p>` : nothing;
  }
}
