// A traced run, read as a search: where it began, what it tried, and what it wrote on which square.
import type { Figure } from "../../judge/kinds/task.js";
import type { Posed } from "../../judge/problems.js";
import { squareName } from "../../model/settings.js";
import { isSame, type Square } from "../../model/square.js";
import type { Execution } from "../sandbox/execute.js";
import type { Event } from "../sandbox/trace.js";
import { boardsIn, isQueue, nameSquares } from "./squares.js";
import { findTries, isGridCell, isRead, type Pair, type Tries, type Try } from "./tries.js";

export interface Write {
  square: Square;
  value: number;
  /** Its place among the events. */
  at: number;
  event: Event;
}

export interface Search extends Figure {
  start: Square;
  tries: Try[];
  /** The events from `opens` lead up to it, and those from `first` to `end` are its loop. */
  opens: number;
  first: number;
  end: number;
}

export interface Story extends Tries {
  posed: Posed;
  source: string;
  run: Execution;
  searches: Search[];
  /** To the array that holds the distances. */
  writes: Write[];
  /** Whether that array tells only which squares were seen, the distances being kept elsewhere. */
  marksOnly: boolean;
  squareOf(place: Pair): Square;
  name(square: Square): string;
}

/** What was written as a search set out, before its first move. */
export const writesBefore = ({ writes }: Story, { opens, first }: Search): Write[] =>
  writes.filter(({ at }) => at >= opens && at < first);

const swapped = ([a, b]: Pair): Pair => [b, a];

/** The array with two indices that took the most different values, once the search was under way. */
function distancesIn(events: Event[], from: number, boards: Set<string>): string | undefined {
  const values = new Map<string, Set<number>>();
  for (const event of events.slice(from)) {
    const { kind, name } = event.site;
    const isBoard = boards.size > 0 ? boards.has(name) : !isQueue(event);
    if (kind === "store" && isGridCell(event) && isBoard)
      values.set(name, (values.get(name) ?? new Set()).add(event.value));
  }
  // On a small board the marks may tie with the distances, which are read last, to be printed.
  const readLast = events.slice(-200).filter(isGridCell).at(-1)?.site.name;
  const weight = ([name, held]: [string, Set<number>]) => 2 * held.size + Number(name === readLast);
  return [...values].sort((a, b) => weight(b) - weight(a))[0]?.[0];
}

/** Puts the first index of the program's arrays first, whichever coordinate it works out first. */
function rowsFirst(tries: Try[], events: Event[]): Try[] {
  let votes = 0;
  for (const { first, end, to } of tries.slice(0, 500)) {
    for (const event of events.slice(first, end).filter(isGridCell))
      votes += Number(isSame([event.b, event.a], to)) - Number(isSame([event.a, event.b], to));
  }
  if (votes <= 0) return tries;
  return tries.map((one) => ({
    ...one,
    from: swapped(one.from),
    offset: swapped(one.offset),
    to: swapped(one.to),
    tables: [one.tables[1], one.tables[0]],
  }));
}

/** How the program's coordinates stand to the board's: counted from 0 or 1, and for chess, turned any way. */
function mapping({ problem, task }: Posed, began: Pair | undefined, printedFrom: number | undefined) {
  const { board, targets } = task.figure(0);
  const bases = printedFrom === undefined ? (problem.labels === "zero" ? [0, 1] : [1, 0]) : [printedFrom];
  const turns = problem.labels === "chess" ? [0, 1, 2, 3, 4, 5, 6, 7] : [0];
  const ways = bases.flatMap((base) =>
    turns.map((turn) => (place: Pair): Square => {
      const [row, col] = (turn & 4 ? swapped(place) : place).map((part) => part + 1 - base) as [
        number,
        number,
      ];
      return [turn & 1 ? board.rows + 1 - row : row, turn & 2 ? board.cols + 1 - col : col];
    }),
  );
  const fits = (ends: readonly Square[]) =>
    ways.find((way) => began && ends.some((end) => isSame(end, way(began))));
  return fits(board.origins) ?? fits(targets) ?? (ways[0] as (place: Pair) => Square);
}

/** A new search begins where the program has read, printed or cleared something, or called the search again. */
function splitSearches({ tries, recursion }: Tries, events: Event[]): Try[][] {
  const gaps = tries.map((one, place) => events.slice(tries[place - 1]?.end ?? 0, one.first));
  const isEntered = (place: number) =>
    gaps[place]?.some(({ site }) => site.kind === "enter" && site.name === tries[place]?.site.owner);
  // Otherwise it is called for each square, or for each move.
  const holdsWholeSearch = tries.some(
    ({ from }, place) => place > 0 && !isSame(from, tries[place - 1]?.from) && !isEntered(place),
  );
  const searches: Try[][] = [];
  let reached = new Set<string>();
  for (const [place, one] of tries.entries()) {
    const isCalledAnew =
      !recursion && isEntered(place) && (holdsWholeSearch || !reached.has(String(one.from)));
    if (
      place === 0 ||
      isCalledAnew ||
      gaps[place]?.some((event) => event.site.kind === "fill" || isRead(event))
    ) {
      searches.push([]);
      reached = new Set([String(one.from)]);
    }
    searches.at(-1)?.push(one);
    if (one.accepted) reached.add(String(one.to));
  }
  return searches;
}

export function readStory(posed: Posed, source: string, run: Execution): Story {
  const { events } = run;
  const { task, problem } = posed;
  const raw = findTries(events);
  const found = { ...raw, tries: rowsFirst(raw.tries, events) };
  nameSquares(events, found.tries);
  const boards = boardsIn(events, found.tries);
  // Where no move is taken, the start is all that is written.
  const grid = distancesIn(events, found.tries[0]?.first ?? 0, boards) ?? distancesIn(events, 0, boards);
  const onGrid = (event: Event) => event.site.name === grid && isGridCell(event);
  const firstPrinted = events
    .slice(0, run.pieces[0]?.after ?? 0)
    .slice(-40)
    .reverse()
    .find(onGrid);
  const printedFrom =
    task.grid && firstPrinted?.site.kind === "load" && firstPrinted.a === firstPrinted.b && firstPrinted.a < 4
      ? firstPrinted.a
      : undefined;
  const squareOf = mapping(posed, found.tries[0]?.from, printedFrom);

  const groups = splitSearches(found, events);
  const searches = groups.map((tries, place): Search => {
    const [first, last] = [tries[0] as Try, tries.at(-1) as Try];
    return {
      ...task.figure(groups.length === task.figures ? place : 0),
      start: squareOf(first.from),
      tries,
      opens: groups[place - 1]?.at(-1)?.end ?? 0,
      first: first.first,
      end: last.end,
    };
  });
  const writes = events.flatMap((event, at) =>
    event.site.kind === "store" && onGrid(event)
      ? { square: squareOf([event.a, event.b]), value: event.value, at, event }
      : [],
  );
  const { board } = task.figure(0);
  const name = (square: Square) => squareName({ labels: problem.labels ?? "grid", board }, square);
  const isDeep = searches.some(({ start, tries }) =>
    tries.some(({ from, accepted }) => accepted && !isSame(squareOf(from), start)),
  );
  const marksOnly = isDeep && writes.every(({ value }) => value === 0 || value === 1);
  return { ...found, marksOnly, posed, source, run, searches, writes, squareOf, name };
}
