// A program's own search, as the writes that a board plays, and the first of them that no right search makes.

import { endsOf } from "../judge/kinds/task.js";
import { fieldOf } from "../judge/search.js";
import { originOf, startingAt } from "../model/board.js";
import type { Distances } from "../model/field.js";
import { contains, indexOf, isSame, type Square, squareAt } from "../model/square.js";
import type { Search, Story } from "./findings/story.js";
import { isGridCell } from "./findings/tries.js";
import { writesToStart } from "./findings/writes.js";
import type { Replay } from "./result.js";

type Step = Replay["steps"][number];

const MOST_OVERLOOKED = 200;

/** Filling the array beforehand is no part of the search, but marking the start is. */
function writesOf(story: Story, search: Search): Step[] {
  const { writes, searches } = story;
  const opening = writesToStart(story, search).at(-1);
  const isFilling = opening && opening.value !== 0 && opening.value !== 1;
  // A depth-first search writes its last square after its last move was tried.
  const end = searches.length === 1 && !search.targets.length ? Number.POSITIVE_INFINITY : search.end;
  return [
    ...(opening && !isFilling ? [opening] : []),
    ...writes.filter(({ at }) => at >= search.first && at < end),
  ]
    .filter(({ square }) => contains(search.board, square))
    .map(({ square, value, event }) => ({ square, value, line: event.site.line }));
}

/** Where an array only marks squares, each gets the number of moves by which the program came to it. */
function withMovesCounted({ squareOf }: Story, search: Search, steps: Step[]): Step[] {
  const moves = new Map([[String(search.start), 0]]);
  for (const { from, to, accepted } of search.tries) {
    const [before, square] = [moves.get(String(squareOf(from))), String(squareOf(to))];
    if (accepted && before !== undefined && !moves.has(square)) moves.set(square, before + 1);
  }
  return steps.flatMap((step) => {
    const value = moves.get(String(step.square));
    return value === undefined || step.value === 0 ? [] : { ...step, value };
  });
}

/** A right search writes each square's distance, and finishes a layer before it begins the next. */
function departureOf(
  steps: Step[],
  search: Search,
  right: Distances,
  mustFinish: boolean,
): Replay["departure"] {
  const { board } = search;
  const left: number[] = [];
  for (const distance of right) if (distance > 0) left[distance] = (left[distance] ?? 0) + 1;
  const written = new Set<number>();
  let layer = 1;
  const overlooked = () => {
    const squares: Square[] = [];
    for (let at = 0; at < right.length && squares.length < MOST_OVERLOOKED; at++)
      if (right[at] === layer && !written.has(at)) squares.push(squareAt(board, at));
    return squares;
  };
  for (const [place, { square, value }] of steps.entries()) {
    const at = indexOf(board, square);
    if (value !== right[at]) return { step: place + 1, overlooked: [] };
    if (value > layer) return { step: place + 1, overlooked: overlooked() };
    if (value > 0 && !written.has(at)) left[value] = (left[value] ?? 0) - 1;
    written.add(at);
    while (left[layer] === 0) layer++;
  }
  return mustFinish && layer < left.length ? { step: steps.length, overlooked: overlooked() } : undefined;
}

/** With each move written out as a constant no tries are seen. The search is then from the first look at the array to the first output. */
function searchByWrites({ posed, run, writes }: Story): Search | undefined {
  const grid = writes[0]?.event.site.name;
  const first = run.events.findIndex(
    (event) => event.site.kind === "load" && event.site.name === grid && isGridCell(event),
  );
  const end = run.pieces.find(({ after }) => after > first)?.after ?? run.events.length;
  const figure = posed.task.figure(0);
  const ends = endsOf(figure);
  const start = writes.find(
    ({ square, value }) => value >= 0 && value <= 1 && ends.some((one) => isSame(one, square)),
  )?.square;
  return first < 0 || !start ? undefined : { ...figure, start, tries: [], opens: 0, first, end };
}

/** Of the search that answers this query. There is none where no array with two indices took its writes. */
export async function replayOf(story: Story, query: number): Promise<Replay | undefined> {
  const { searches, posed, run } = story;
  const { task } = posed;
  const search =
    (searches.length === task.count ? searches[query] : undefined) ?? searches[0] ?? searchByWrites(story);
  if (!search) return undefined;
  const written = writesOf(story, search);
  const [first, second] = written;
  // A query may be searched from either of its ends.
  const given = endsOf(search).find((end) => isSame(end, search.start));
  // Chess squares can be numbered in many ways, and marks alone give no distances.
  const isBareMarks =
    search.tries.length === 0 && written.length > 13 && written.every(({ value }) => value === 1);
  if (!first || isBareMarks || (!given && posed.problem.labels === "chess")) return undefined;

  const isMarks = story.marksOnly;
  const countsFromOne =
    !isMarks && isSame(first.square, search.start) && first.value === 1 && second?.value !== 1;
  const steps = isMarks
    ? withMovesCounted(story, search, written)
    : written.map((step) => ({ ...step, value: step.value - Number(countsFromOne) }));
  const start = given ?? originOf(search.board);
  const { distances } = await fieldOf(startingAt(search.board, [start]));
  const isCut = run.ending?.why === "work";
  return {
    figure: searches.length === task.figures ? Math.max(0, searches.indexOf(search)) : 0,
    starts: [start],
    steps,
    numbers: isMarks ? "counted" : countsFromOne ? "lessOne" : "written",
    isCut,
    endsRight: [...new Map(steps.map(({ square, value }) => [indexOf(search.board, square), value]))].every(
      ([at, value]) => value === distances[at],
    ),
    departure: departureOf(steps, search, distances, Boolean(task.grid) && !run.ending),
  };
}
