// What the board says, in sentences.
import { isWall } from "../../model/board.js";
import { indexOf, type Square, targetName } from "../../model/square.js";
import type { Step } from "../../model/trace.js";
import type { BoardText } from "../../text/index.js";
import type { Frame } from "../state/on-show.js";

export const distanceWords = (distance: number | undefined, t: BoardText): string =>
  distance === undefined ? t.notYet : distance < 0 ? t.unreachable : t.moves(distance);

export function aboutSquare(frame: Frame, square: Square, t: BoardText): string {
  const { settings, ground, field } = frame;
  const shown = ground.values[indexOf(ground, square)] as number;
  const right = field.at(...square);
  const isOff = frame.overlay.values ? shown !== right : frame.wrong > 0 && shown >= 0 && shown !== right;
  const what = isWall(settings.board, square)
    ? t.outcomes.wall
    : isOff
      ? t.instead(Number.isNaN(shown) ? "?" : shown, right)
      : distanceWords(frame.distanceOf(square), t);
  const running = settings.search === "each" ? frame.moment.queue?.side : undefined;
  return t.square(frame.name(square), running === undefined ? what : t.inSearchOf(what, targetName(running)));
}

function aboutTries(frame: Frame, { square, distance, tries }: Step, t: BoardText): string {
  const pushed = tries.filter(({ outcome }) => outcome === "pushed").map(({ to }) => frame.name(to));
  const others = (["seen", "off-board", "wall", "blocked"] as const).flatMap((kind) => {
    const count = tries.filter(({ outcome }) => outcome === kind).length;
    return count > 0 ? [t.tally(count, t.outcomes[kind])] : [];
  });
  const listed = pushed.length > 12 ? [...pushed.slice(0, 12), "…"] : pushed;
  return t.takes(frame.name(square), distance, listed.join(" · "), others.join(t.comma));
}

export function aboutSearch(frame: Frame, t: BoardText): string {
  const { settings, moment, detail, solved } = frame;
  const { board } = settings;
  const record = moment.queue?.record;
  const ending = record?.truncated ? t.truncated(record.pushes) : record?.stopped ? t.stopped : undefined;
  if (!frame.stepping && frame.wrong > 0) return ending ?? t.wrongOutlined(frame.wrong);
  if (!frame.stepping)
    return ending ?? t.origin(t[board.originIs], frame.name(board.origin), solved.solution.farthest);

  const said = detail
    ? aboutTries(frame, detail, t)
    : moment.turn === 0
      ? t.begins(frame.name((record?.board ?? board).origin))
      : t[settings.markOn === "pop" ? "round" : "layer"](moment.turn, moment.added());
  return moment.over ? `${said} ${ending ?? t.done}` : said;
}

/** Who wins the race to the goal, once every piece's distance is known. */
export function raceResult(frame: Frame, t: BoardText): string {
  const { board, targets } = frame.settings;
  const distances = targets.map((_, place) => frame.targetDistance(place));
  if (board.originIs !== "goal" || targets.length < 2 || distances.includes(undefined)) return "";
  // As unsigned, -1 comes last.
  const ranks = distances.map((distance) => (distance as number) >>> 0);
  const best = Math.min(...ranks);
  return ranks.indexOf(best) === ranks.lastIndexOf(best) ? t.wins(targetName(ranks.indexOf(best))) : t.draw;
}

export function aboutTargets(frame: Frame, t: BoardText): string {
  const each = frame.settings.targets.map(
    (square, place) =>
      `${targetName(place)} ${t.square(frame.name(square), distanceWords(frame.targetDistance(place), t))}`,
  );
  return [...each, raceResult(frame, t)].join(" ");
}
