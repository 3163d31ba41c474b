// Which boards test a problem, by what its rules ask.

import { readPuzzle } from "../../model/board.js";
import { readPiece } from "../../model/piece.js";
import { type Size, type Square, squareAt } from "../../model/square.js";
import type { Rules } from "../file/types.js";
import type { Layout } from "../format/layout.js";
import { type RandomInt, seeded } from "../format/random.js";
import type { Figure } from "../kinds/figure.js";
import { walledIn } from "./figures.js";
import {
  cornerToCornerMaze,
  emptyBoard,
  fromMap,
  randomSize,
  randomWalkMaze,
  squareSize,
} from "./generators.js";
import { hasManyStarts, isChosen, originOfRules, repeatOf, sidesOf, symbolOf } from "./places.js";
import * as suites from "./suites.js";
import { type Boards, withCosts, withKinds } from "./terrain-tests.js";

/** Each input is the boards of its cases. */
export interface Suite {
  tests(): Iterable<Figure[]>;
  further?(): Figure[][];
  random?(randomInt: RandomInt, side: number): Figure[];
}

interface TestContext {
  rules: Rules;
  layout: Layout;
  /** The bounds on a side. */
  least: number;
  most: number;
  isSquare: boolean;
}

/** On a board this small, every query is tried. */
const MOST_EXHAUSTIVE = { pairs: 64, targets: 400 };
const MOST_QUERIES = 100_000;

/** Asks for every square, the last first; or where there are too many, for some at random. */
function withQueries(randomInt: RandomInt, { board }: Figure, most: number): Figure {
  const squares = board.rows * board.cols;
  const squareFor = (_: unknown, place: number) =>
    squareAt(board, squares <= most || place === 0 ? squares - 1 - place : randomInt(squares) - 1);
  return { board, targets: Array.from({ length: Math.min(squares, most) }, squareFor) };
}

function leaperMazes({ rules: { piece }, most }: TestContext): Boards {
  const named = (randomInt: RandomInt) =>
    typeof piece === "string" ? piece : `${randomInt(2)},${1 + randomInt(2)}`;
  const others = (pieces: string[]) =>
    pieces.map((one, place) =>
      randomWalkMaze(
        seeded(place),
        { rows: Math.min(most, 14 + 5 * place), cols: Math.min(most, 30) },
        40,
        one,
      ),
    );
  return {
    tests() {
      const knights = suites.knightMazes(most);
      const own =
        typeof piece === "string"
          ? others(piece === "knight" ? [] : [piece, piece, piece])
          : [...others(["1,3", "2,3", "2,5"]), emptyBoard(squareSize(most), `1,${most - 1}`)];
      return [...knights.slice(0, -2), ...own, ...knights.slice(-2)];
    },
    random: (randomInt, side) =>
      randomWalkMaze(randomInt, randomSize(randomInt, side, 3), 10 * randomInt(6), named(randomInt)),
  };
}

function mazes({ rules, layout, least, most, isSquare }: TestContext): Boards {
  const [target] = rules.targets ?? [];
  if (target && !symbolOf(target) && !isChosen(rules, layout, target))
    return {
      tests: () => suites.cornerMazes(most),
      random: (randomInt, side) =>
        least === most
          ? cornerToCornerMaze(randomInt, squareSize(most), 60)
          : cornerToCornerMaze(randomInt, randomSize(randomInt, side), 10 * randomInt(5)),
    };
  if (layout.hasFixedEdge) {
    const framed = (figure: Figure) =>
      walledIn(figure, { rows: figure.board.rows + 2, cols: figure.board.cols + 2 }, 1);
    return {
      tests: () => suites.mazes(Math.max(1, most - 2)).map(framed),
      random: (randomInt, side) => framed(suites.randomMaze(randomInt, side)),
    };
  }
  const mayBeCutOff =
    !layout.cases && (rules.noWay !== undefined || rules.print === "letters" || rules.print === "matrix");
  return {
    tests: () => [...(mayBeCutOff ? suites.CUT_OFF.map((map) => fromMap(map)) : []), ...suites.mazes(most)],
    random(randomInt, side) {
      const figure = isSquare
        ? randomWalkMaze(randomInt, squareSize(side), 10 * randomInt(5))
        : suites.randomMaze(randomInt, side, least);
      return mayBeCutOff && randomInt(4) === 1 ? suites.withOtherWalls(randomInt, figure) : figure;
    },
  };
}

function manyStarts({ rules, layout, least, most }: TestContext): Boards {
  const repeat = repeatOf(layout, rules.targets?.[0]);
  const queries = Math.min(
    MOST_QUERIES,
    repeat ? layout.extreme(repeat.repeat, 1) : (rules.targets?.length ?? 0),
  );
  const asked = (randomInt: RandomInt, figure: Figure, count: number) =>
    queries > 0 ? withQueries(randomInt, figure, Math.min(queries, count)) : figure;
  return {
    *tests() {
      for (const figure of rules.walls ? suites.multiSourceMazes(most) : suites.multiSource(most))
        yield asked(seeded(1332), figure, queries);
    },
    random: (randomInt, side) =>
      asked(
        randomInt,
        suites.randomMultiSource(randomInt, side, least, rules.walls ? 8 * (randomInt(4) - 1) : 0),
        12,
      ),
  };
}

/** A board with no map: its size, its ends and its piece are drawn where the input gives them. */
function openBoards({ rules, layout, least, most, isSquare }: TestContext): Boards {
  const { piece, targets = [] } = rules;
  const [rows, cols] = sidesOf(rules, layout);
  function random(randomInt: RandomInt, side: number): Figure {
    const near = () => Math.max(least, side + 1 - randomInt(4));
    const drawSize = (): Size => {
      // On a thin board the queue runs nearly empty, and many squares are out of reach.
      const [long, other] = [near(), randomInt(2) === 1 ? Math.max(least, 1 + randomInt(2)) : near()];
      return randomInt(2) === 1 ? { rows: long, cols: other } : { rows: other, cols: long };
    };
    const isFixed = typeof rows === "number" && typeof cols === "number";
    const size = isFixed ? { rows, cols } : isSquare ? squareSize(Math.max(least, side)) : drawSize();
    const square = (): Square => [randomInt(Math.min(side, size.rows)), randomInt(Math.min(side, size.cols))];
    const start = isChosen(rules, layout, originOfRules(rules)) ? square() : ([1, 1] as Square);
    const ends = Array.from({ length: repeatOf(layout, targets[0]) ? side : targets.length }, square);
    const leap = () =>
      [randomInt(side), randomInt(4) - Number(typeof piece === "object" && "squaredLength" in piece)].join();
    return {
      board: readPuzzle({ ...size, start, piece: typeof piece === "string" ? piece : leap() }),
      targets: ends,
    };
  }
  const sides = [least, 2, 3, 4, 5, 8, 13, 30, most, most].map((side) =>
    Math.max(least, Math.min(most, side)),
  );
  return { random, tests: () => sides.map((side, place) => random(seeded(place + 1), side)) };
}

function boardsFor(context: TestContext): Boards {
  const { rules, layout, most } = context;
  if (rules.print === "regions") return { tests: () => suites.floodMaps(most), random: suites.randomFlood };
  if (rules.print === "enclosed") return { tests: () => suites.rings(most), random: suites.randomRing };
  if (rules.chasers) return { tests: () => suites.chases(most), random: suites.randomChase };
  if (hasManyStarts(rules, layout)) return manyStarts(context);
  if (!layout.map) return openBoards(context);
  const takesSteps =
    typeof rules.piece === "string" &&
    readPiece(rules.piece).moves.every(([down, across]) => Math.hypot(down, across) < 2);
  return takesSteps ? mazes(context) : leaperMazes(context);
}

/** The same board twice shows marks that are left over, and a search that ends early leaves its queue full. */
function inCases({ rules, layout }: TestContext, boards: Boards): Suite {
  const most = layout.caseCount ? layout.extreme(layout.caseCount, 1) : Number.POSITIVE_INFINITY;
  const mayBeCutOff = rules.noWay !== undefined && rules.walls !== undefined && rules.targets !== undefined;
  return {
    tests() {
      const [open, closed] = [
        [...boards.tests()],
        mayBeCutOff ? suites.CUT_OFF.map((map) => fromMap(map)) : [],
      ];
      const [first, second, , , large] = open;
      const inputs = [
        [first],
        [closed[0]],
        [second, second],
        [large, closed[1], first, closed[2]],
        open.slice(0, 8).reverse(),
        open,
      ];
      return inputs
        .map((cases) => cases.flatMap((one) => one ?? []).slice(-most))
        .filter(({ length }) => length > 0);
    },
    random(randomInt, side) {
      const [first, second] = [boards.random(randomInt, side), boards.random(randomInt, side)];
      return (
        mayBeCutOff
          ? [first, suites.withOtherWalls(randomInt, second), boards.random(randomInt, side)]
          : [first, second]
      ).slice(0, most);
    },
  };
}

export function suiteFor(rules: Rules, layout: Layout, [least, most]: readonly [number, number]): Suite {
  const [rows, cols] = sidesOf(rules, layout);
  const context = { rules, layout, least, most, isSquare: rows === cols };
  const plain = boardsFor(context);
  const boards = rules.costs
    ? withCosts(plain, rules, layout)
    : rules.same
      ? withKinds(plain, rules, layout)
      : plain;
  const size =
    !layout.map && typeof rows === "number" && typeof cols === "number" ? { rows, cols } : undefined;
  const squares =
    size && size.rows * size.cols <= MOST_EXHAUSTIVE.targets
      ? Array.from({ length: size.rows * size.cols }, (_, at) => squareAt(size, at))
      : [];
  const figure = (start: Square, targets: Square[]) => ({ board: readPuzzle({ ...size, start }), targets });
  const hasUncountedCases = layout.cases && !layout.caseCount;
  if (hasUncountedCases && squares.length > 0 && squares.length <= MOST_EXHAUSTIVE.pairs)
    return { tests: () => [squares.flatMap((start) => squares.map((target) => figure(start, [target])))] };
  if (layout.cases) return inCases(context, boards);
  return {
    *tests() {
      for (const one of boards.tests()) yield [one];
    },
    further: () =>
      rules.targets?.length === 2 && !isChosen(rules, layout, originOfRules(rules))
        ? squares
            .slice(0, Math.ceil(squares.length / 2))
            .map((square, place) => [figure([1, 1], [square, squares.at(-1 - place) as Square])])
        : [],
    random: (randomInt, side) => [boards.random(randomInt, side)],
  };
}
