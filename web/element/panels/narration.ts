// What the board says, in sentences.
import { isWall, originOf } from "../../model/board.js";
import type { Settings } from "../../model/settings.js";
import { indexOf, type Square, targetName } from "../../model/square.js";
import type { Step } from "../../model/trace.js";
import type { BoardText } from "../../text/index.js";
import type { OnShow } from "../state/on-show.js";
import type { Context } from "./context.js";
import { aboutAnswer, reasonsFor } from "./review.js";

export const distanceWords = ({ regions }: Settings, distance: number | undefined, t: BoardText): string =>
  distance === undefined
    ? t.notYet
    : distance < 0
      ? t.unreachable
      : t[regions ? "inRegion" : "moves"](distance);

function aboutSquare(onShow: OnShow, square: Square, t: BoardText): string {
  const { settings, ground, field } = onShow;
  const shown = ground.values[indexOf(ground, square)] as number;
  const right = field.at(...square);
  const isOff = onShow.annotations.values
    ? shown !== right
    : Boolean(onShow.wrong) && shown >= 0 && shown !== right;
  const what = isWall(settings.board, square)
    ? t.outcomes.wall
    : isOff
      ? t.instead(Number.isNaN(shown) ? "?" : shown, right)
      : distanceWords(onShow.settings, onShow.distanceOf(square), t);
  return t.square(onShow.name(square), onShow.way.qualify?.(what, square, onShow, t) ?? what);
}

function aboutTries(onShow: OnShow, { square, distance, tries }: Step, t: BoardText): string {
  const pushed = tries.filter(({ outcome }) => outcome === "pushed").map(({ to }) => onShow.name(to));
  const others = (["seen", "off-board", "wall", "blocked"] as const).flatMap((kind) => {
    const count = tries.filter(({ outcome }) => outcome === kind).length;
    return count > 0 ? [t.tally(count, t.outcomes[kind])] : [];
  });
  const listed = pushed.length > 12 ? [...pushed.slice(0, 12), "…"] : pushed;
  return t.takes(
    onShow.name(square),
    t[onShow.settings.regions ? "inRegion" : "atDistance"](distance),
    listed.join(" · "),
    others.join(t.comma),
  );
}

function aboutLog(onShow: OnShow, t: BoardText): string {
  const { written, wrong, field, stepping, moment } = onShow;
  if (!stepping)
    return wrong
      ? t[onShow.settings.regions ? "wrongNumbers" : "wrongOutlined"](wrong)
      : t.writes(moment.step);
  if (!written) return t.nothingWritten;
  const [{ square, value }, right] = [written, field.at(...written.square)];
  return t.wrote(onShow.name(square), value === right ? String(value) : t.instead(value, right));
}

function aboutBeginning(onShow: OnShow, t: BoardText): string {
  const board = onShow.record?.board ?? onShow.settings.board;
  return board.origins.length > 1 ? t.allBegin(board.origins.length) : t.begins(onShow.name(originOf(board)));
}

function aboutSearch(onShow: OnShow, t: BoardText): string {
  if (onShow.annotations.timeline) return aboutLog(onShow, t);
  const { settings, moment, detail, solved } = onShow;
  const { board } = settings;
  const { record } = onShow;
  const own = onShow.way.sentences?.(onShow, t) ?? {};
  const ending =
    own.ending ?? (record?.truncated ? t.truncated(record.pushes) : record?.stopped ? t.stopped : undefined);
  if (!onShow.stepping) {
    const { farthest } = solved.solution;
    const origins =
      board.origins.length > 1
        ? t.origins[board.originIs](board.origins.length)
        : `${t[board.originIs]} ${onShow.name(originOf(board))}`;
    return (
      ending || own.whole || (onShow.wrong ? t.wrongOutlined(onShow.wrong) : t.origin(origins, farthest))
    );
  }
  const said =
    own.step ??
    (detail
      ? aboutTries(onShow, detail, t)
      : moment.turn === 0
        ? aboutBeginning(onShow, t)
        : t[settings.markOn === "pop" ? "round" : "layer"](moment.turn, moment.added()));
  return moment.over ? `${said} ${ending ?? t.done}` : said;
}

/** Who wins the race to the goal, once every piece's distance is known. */
export function raceResult(onShow: OnShow, t: BoardText): string {
  const { board, targets } = onShow.settings;
  const distances = targets.map((_, place) => onShow.targetDistance(place));
  if (board.originIs !== "goal" || targets.length < 2 || distances.includes(undefined)) return "";
  // As unsigned, -1 comes last.
  const ranks = distances.map((distance) => (distance as number) >>> 0);
  const best = Math.min(...ranks);
  return ranks.indexOf(best) === ranks.lastIndexOf(best) ? t.wins(targetName(ranks.indexOf(best))) : t.draw;
}

function aboutTargets(onShow: OnShow, t: BoardText): string {
  const each = onShow.settings.targets.map(
    (square, place) =>
      `${targetName(place)} ${t.square(onShow.name(square), distanceWords(onShow.settings, onShow.targetDistance(place), t))}`,
  );
  return [...each, raceResult(onShow, t)].join(" ");
}

function headlines({ settings, quiz, t }: Context, onShow: OnShow) {
  return {
    search: settings.predict ? aboutAnswer(onShow, quiz.answer, t) : aboutSearch(onShow, t),
    selection: settings.selected ? aboutSquare(onShow, settings.selected, t) : "",
  };
}

/** The line beneath the board. */
export function statusOf(context: Context): string {
  const { state, settings, onShow, t } = context;
  const remark = state.remark.value?.(t) ?? "";
  if (!onShow) return remark;
  const { hover } = state.attention;
  if (hover && !settings.predict) return `${remark} ${aboutSquare(onShow, hover, t)}`;
  const { search, selection } = headlines(context, onShow);
  if (settings.predict || !selection) return `${remark} ${search}`;
  return `${remark} ${selection} ${onShow.stepping ? search : ""}`;
}

/** What a screen reader hears: nothing until the reader has acted, and paused. */
export function newsOf(context: Context): string {
  const { state, player, quiz, onShow, t } = context;
  const busy = player.playing.value || state.attention.editing || state.pending;
  if (!onShow || !state.readerActed.value || busy) return "";
  const { search, selection } = headlines(context, onShow);
  const reasons = reasonsFor(onShow, quiz.answer, t);
  return [state.remark.value?.(t), search, selection, aboutTargets(onShow, t), ...reasons].join(" ");
}
