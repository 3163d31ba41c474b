// What lies in the part of a board that is on show: the values that its colours span, and squares out of reach.
import { BLANK } from "../../model/notations.js";
import { type Corners, indexOf, type Size, squareAt } from "../../model/square.js";
import type { Scale } from "../../view/palette.js";
import type { Timeline } from "./timeline.js";

/** Up to this many squares are all looked at. Among more, one that a sample misses is too small to be seen. */
const MOST_LOOKED_AT = 160_000;
const SAMPLED = 20_000;

/** Visits the row-major indices of a part, or of an even sample of it. */
function visitPart(
  size: Size,
  [[top, left], [bottom, right]]: Corners,
  visit: (index: number) => void,
): void {
  const width = right - left + 1;
  const count = width * (bottom - top + 1);
  // Not a whole stride, which could keep to squares of one parity.
  const stride = count > MOST_LOOKED_AT ? count / SAMPLED + Math.SQRT1_2 : 1;
  const first = indexOf(size, [top, left]);
  for (let place = 0; place < count; place += stride)
    visit(first + Math.floor(place) + Math.floor(place / width) * (size.cols - width));
}

/** Nothing, where no value is met that has a colour. */
function scaleOver(meetAll: (meet: (value: number) => void) => void): Scale | undefined {
  let [nearest, farthest] = [BLANK, -1];
  meetAll((value) => {
    if (!(value >= 0 && value < BLANK)) return;
    nearest = Math.min(nearest, value);
    farthest = Math.max(farthest, value);
  });
  return farthest < 0 ? undefined : { nearest, farthest };
}

export const scaleOfValues = (size: Size, part: Corners, values: ArrayLike<number>): Scale | undefined =>
  scaleOver((meet) => visitPart(size, part, (index) => meet(values[index] as number)));

const known = new WeakMap<Timeline, { part: string; scale?: Scale }>();

/** Over all its steps, so that a square keeps its colour while the search is played. */
export function scaleOfSearch(
  timeline: Timeline,
  size: Size,
  part: Corners,
  field: ArrayLike<number>,
): Scale | undefined {
  const [[top, left], [bottom, right]] = part;
  const inLogs = (meet: (value: number) => void) => {
    for (const { log } of timeline.records)
      log.squares.forEach((index, event) => {
        const { 0: row, 1: col } = squareAt(size, index);
        if (row >= top && row <= bottom && col >= left && col <= right) meet(log.values[event] as number);
      });
  };
  if (known.get(timeline)?.part !== String(part)) {
    const scale = timeline.records.length > 0 ? scaleOver(inLogs) : scaleOfValues(size, part, field);
    known.set(timeline, { part: String(part), scale });
  }
  return known.get(timeline)?.scale;
}

export function hasUnreachable(
  size: Size,
  part: Corners,
  values: ArrayLike<number>,
  walls?: Uint8Array,
): boolean {
  let found = false;
  visitPart(size, part, (index) => {
    found ||= (values[index] as number) < 0 && !walls?.[index];
  });
  return found;
}
