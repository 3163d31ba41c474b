// `predict`: the reader picks the next layer, then sees what was right, missed or wrong.
import { batch, signal } from "@preact/signals-core";
import type { Field } from "../../model/field.js";
import { indexOf, type Square, squareAt } from "../../model/square.js";
import type { BoardState } from "./board-state.js";

export interface Review {
  right: Square[];
  missed: Square[];
  wrong: Square[];
}

export interface Answer {
  /** Row-major indices. */
  picks: ReadonlySet<number>;
  /** Present once the picks were checked. */
  review?: Review;
}

const BLANK: Answer = { picks: new Set() };

function reviewOf(picks: ReadonlySet<number>, field: Field, layer: number): Review {
  const { distances } = field;
  const review: Review = { right: [], missed: [], wrong: [] };
  for (let index = distances.indexOf(layer); index >= 0; index = distances.indexOf(layer, index + 1))
    review[picks.has(index) ? "right" : "missed"].push(squareAt(field, index));
  for (const index of picks) if (distances[index] !== layer) review.wrong.push(squareAt(field, index));
  return review;
}

export class Quiz {
  /** With the field and the step that it belongs to. */
  readonly #given = signal<(Answer & { field: Field; step: number }) | undefined>(undefined);

  constructor(private readonly state: BoardState) {
    state.onShow.subscribe(() => {
      if (this.answer === BLANK) this.#given.value = undefined;
    });
  }

  /** Picks that were made on another board or another layer do not count, and are then forgotten. */
  get answer(): Answer {
    const [given, onShow] = [this.#given.value, this.state.onShow.value];
    const holds =
      onShow?.settings.predict && given?.field === onShow.field && given.step === onShow.moment.step;
    return holds ? given : BLANK;
  }

  toggle(square: Square): void {
    const onShow = this.state.onShow.value;
    if (!onShow || onShow.atEnd) return;
    const picks = new Set(this.answer.picks);
    const index = indexOf(onShow.ground, square);
    const picked = !picks.delete(index) && picks.add(index);
    batch(() => {
      this.#given.value = { picks, field: onShow.field, step: onShow.moment.step };
      this.state.say((t) => t[picked ? "picked" : "unpicked"](onShow.name(square)));
    });
  }

  /** Checks the picks, or goes on from their review. Whether there was anything left to do. */
  forward(): boolean {
    const onShow = this.state.onShow.value;
    if (!onShow || onShow.atEnd || this.state.pending) return false;
    const { picks, review } = this.answer;
    if (review) {
      this.#given.value = undefined;
      return true;
    }
    const [field, step] = [onShow.field, onShow.moment.step + 1];
    this.#given.value = { ...BLANK, review: reviewOf(picks, field, step), field, step };
    this.state.edit({ step: String(step) });
    return true;
  }

  /** Goes forward, or at the end starts again. */
  advance(): void {
    const onShow = this.state.onShow.value;
    if (this.forward() || !onShow?.atEnd) return;
    this.#given.value = undefined;
    this.state.edit({ step: String(onShow.first) });
  }
}
