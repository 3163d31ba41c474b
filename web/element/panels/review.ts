// What a prediction is told: its score, and why each square was missed or wrong.
import { isWall, landing, obstacleTo, searchMoves } from "../../model/board.js";
import { reverse } from "../../model/piece.js";
import { contains, type Square } from "../../model/square.js";
import type { BoardText } from "../../text/index.js";
import type { OnShow } from "../state/on-show.js";
import type { Answer } from "../state/quiz.js";

const MOST_REASONS = 40;

export function aboutAnswer(onShow: OnShow, { review }: Answer, t: BoardText): string {
  if (review) return t.score(review.right.length, review.missed.length, review.wrong.length);
  return onShow.atEnd ? t.done : t.pick(onShow.moment.step + 1);
}

export function reasonsFor(onShow: OnShow, { review }: Answer, t: BoardText): string[] {
  if (!review) return [];
  const { field, settings, moment } = onShow;
  const [board, layer] = [settings.board, moment.step];
  /** A square of the last layer whose leap to `square` meets this obstacle, or none. */
  const source = (square: Square, obstacle?: "blocked") => {
    for (const move of searchMoves(board)) {
      const from = landing(square, reverse(move));
      if (
        contains(board, from) &&
        field.at(...from) === layer - 1 &&
        obstacleTo(board, from, move) === obstacle
      )
        return onShow.name(from);
    }
    return "";
  };
  const whyNot = (square: Square) => {
    const [name, distance, blocked] = [onShow.name(square), field.at(...square), source(square, "blocked")];
    if (isWall(board, square)) return t.isWall(name);
    if (distance >= 0 && distance < layer) return t.alreadyReached(name, distance);
    return blocked ? t.isBlocked(name, blocked) : t.noMove(name, layer - 1);
  };
  return [
    ...review.wrong.slice(0, MOST_REASONS).map(whyNot),
    ...review.missed.slice(0, MOST_REASONS).map((square) => t.missed(onShow.name(square), source(square))),
  ];
}
