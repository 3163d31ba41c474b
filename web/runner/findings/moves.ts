// The moves that a program tried, against the piece's.
import { pairName } from "../../judge/causes/cause.js";
import { isSame } from "../../model/square.js";
import { declarationOf, type Remark, remark } from "./finding.js";
import type { Story } from "./story.js";
import { arrayOf, isCell, type Pair, type Try } from "./tries.js";

const sorted = (pairs: readonly Pair[], axis: 0 | 1) => String(pairs.map((pair) => pair[axis]).sort());

/** Whether the loop over the moves leaves entries of its table unread, or reads past its end. */
function loopMisfits({ run }: Story, { tables }: Try, moves: number): boolean {
  const reads = run.events.filter((event) => isCell(event) && event.site.name === arrayOf(tables[0]));
  const indices = new Set(reads.filter(({ site }) => site.kind === "load").map(({ a }) => a));
  const length = reads[0]?.site.lengths?.[0] ?? 0;
  return (
    length > 0 &&
    (indices.has(length) ||
      (indices.size !== moves && length >= moves) ||
      (length === moves && !indices.has(0)))
  );
}

export function aboutMoves(story: Story): Remark | undefined {
  const { searches, partial, source, name, squareOf } = story;
  const [search] = searches;
  const [sample] = search?.tries ?? [];
  if (!search || !sample) return undefined;
  const right = search.board.piece.moves.map(([dRow, dCol]): Pair => [dRow, dCol]);
  const played = [...new Map(story.tries.map(({ offset }) => [String(offset), offset])).values()];
  const extra = story.tries.find(
    ({ offset, accepted }) => accepted && !right.some((move) => isSame(move, offset)),
  );
  // A search that ended within its first square's moves has not shown them all.
  const isWhole = search.tries.some(({ from }) => !isSame(from, sample.from)) || story.posed.task.grid;
  const missing =
    partial || !isWhole ? undefined : right.find((move) => !played.some((offset) => isSame(move, offset)));
  if (!extra && !missing) return undefined;

  const fromFirst = search.tries.filter(({ from }) => isSame(from, sample.from)).map(({ offset }) => offset);
  const axis = sorted(fromFirst, 0) === sorted(right, 0) && sorted(fromFirst, 1) !== sorted(right, 1) ? 1 : 0;
  const isLoop = loopMisfits(story, sample, right.length);
  const line = (isLoop ? sample.loop?.line : declarationOf(source, sample.tables[axis])) ?? sample.loop?.line;
  const where = isLoop || line === sample.loop?.line ? "loop" : "table";
  if (missing)
    return remark("missing-move", line, (t, at) =>
      t.neverTries(name(search.start), pairName(missing), t.see[where](at)),
    );
  const { from, offset } = extra as Try;
  return remark("wrong-move", line, (t, at) =>
    t.playsOther(name(squareOf(from)), pairName(offset), t.see[where](at)),
  );
}
