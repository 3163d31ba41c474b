// `predict`: the reader picks the next layer, then sees what was right, missed or wrong, and why.
import { isWall, landing, obstacleTo, searchMoves } from "../../model/board.js";
import { reverse } from "../../model/piece.js";
import { contains, indexOf, type Square, squareAt } from "../../model/square.js";
import type { Sign } from "../../view/scene.js";
import type { Host } from "../host.js";
import type { Frame } from "./on-show.js";

interface Review {
  right: Square[];
  missed: Square[];
  wrong: Square[];
}

const MOST_REASONS = 40;

export class Quiz {
  review?: Review;
  readonly #picks = new Set<number>();
  /** The field and the step that the picks, or the review, belong to. */
  #about?: { field: Frame["field"]; step: number };

  constructor(private readonly host: Host) {}

  /** Forgets picks that were made on another board or another layer. */
  follow({ field, moment: { step } }: Frame): void {
    if (this.#about?.field === field && this.#about.step === step) return;
    this.#about = { field, step };
    this.#picks.clear();
    this.review = undefined;
  }

  toggle(square: Square): void {
    const frame = this.host.frame();
    if (!frame || frame.moment.step === frame.last) return;
    if (this.review) this.advance();
    const index = indexOf(frame.ground, square);
    const picked = !this.#picks.delete(index) && this.#picks.add(index);
    this.host.say(this.host.text()[picked ? "picked" : "unpicked"](frame.name(square)));
  }

  /** Checks the picks; or goes on from a review; or starts again at the end. */
  advance(): void {
    const frame = this.host.frame();
    if (!frame) return;
    const { field, moment, first, last } = frame;
    if (moment.step === last) {
      this.host.edit({ step: String(first) });
    } else if (this.review) {
      this.review = undefined;
      this.#picks.clear();
    } else {
      const step = moment.step + 1;
      const review: Review = { right: [], missed: [], wrong: [] };
      for (
        let index = field.distances.indexOf(step);
        index >= 0;
        index = field.distances.indexOf(step, index + 1)
      ) {
        review[this.#picks.has(index) ? "right" : "missed"].push(squareAt(field, index));
      }
      for (const index of this.#picks)
        if (field.distances[index] !== step) review.wrong.push(squareAt(field, index));
      [this.review, this.#about] = [review, { field, step }];
      this.host.edit({ step: String(step) });
    }
    this.host.render();
  }

  signs({ ground, settings }: Frame): Sign[] {
    const all = (squares: Square[], shape: Sign["shape"], colour: Sign["colour"]) =>
      squares.map((square) => ({ square, shape, colour }));
    if (!settings.predict) return [];
    if (!this.review)
      return all(
        [...this.#picks].map((index) => squareAt(ground, index)),
        "frame",
        "accent",
      );
    const { right, missed, wrong } = this.review;
    return [
      ...all(right, "frame", "accent"),
      ...all(missed, "dashed", "mark"),
      ...all(wrong, "cross", "mark"),
    ];
  }

  sentence({ moment, last }: Frame): string {
    const t = this.host.text();
    if (this.review)
      return t.score(this.review.right.length, this.review.missed.length, this.review.wrong.length);
    return moment.step === last ? t.done : t.pick(moment.step + 1);
  }

  reasons(frame: Frame): string[] {
    const t = this.host.text();
    const {
      field,
      settings: { board },
      moment: { step },
    } = frame;
    /** A square of the last layer whose leap to `square` meets this obstacle, or none. */
    const source = (square: Square, obstacle?: "blocked") => {
      for (const move of searchMoves(board)) {
        const from = landing(square, reverse(move));
        if (
          contains(board, from) &&
          field.at(...from) === step - 1 &&
          obstacleTo(board, from, move) === obstacle
        )
          return frame.name(from);
      }
      return "";
    };
    const whyNot = (square: Square) => {
      const [name, distance, blocked] = [frame.name(square), field.at(...square), source(square, "blocked")];
      if (isWall(board, square)) return t.isWall(name);
      if (distance >= 0 && distance < step) return t.alreadyReached(name, distance);
      return blocked ? t.isBlocked(name, blocked) : t.noMove(name, step - 1);
    };
    const { wrong = [], missed = [] } = this.review ?? {};
    return [
      ...wrong.slice(0, MOST_REASONS).map(whyNot),
      ...missed.slice(0, MOST_REASONS).map((square) => t.missed(frame.name(square), source(square))),
    ];
  }
}
