// From one case of an input to its board, and back.

import { isWall, originOf } from "../../model/board.js";
import { markImmutable } from "../../model/byte-grid.js";
import { type Piece, readPiece } from "../../model/piece.js";
import { indexOf, type Size, type Square } from "../../model/square.js";
import type { Place, Rules } from "../file/types.js";
import type { Expression } from "../format/expression.js";
import {
  CHESSBOARD,
  countIn,
  type Layout,
  namesOf,
  type SymbolMap,
  type Values,
  valueIn,
} from "../format/layout.js";
import type { Figure } from "../kinds/figure.js";
import { edgeOf, walledIn } from "./figures.js";
import { squareSize } from "./generators.js";
import {
  coordinatesOf,
  floorOf,
  isChosen,
  originOfRules,
  repeatOf,
  sidesOf,
  squaresOf,
  symbolOf,
} from "./places.js";
import { floorChooser, terrainOf } from "./terrain.js";

/** On an endless board, no shortest path of a short leap strays this far beyond its ends. */
const MARGIN = 4;

/** Every leap whose length is the square root of `squared`. */
function leapsOfLength(squared: number): string {
  const leaps = [];
  for (let short = 0; 2 * short * short <= squared; short++) {
    const long = Math.sqrt(squared - short * short);
    if (Number.isInteger(long)) leaps.push(`${short},${long}`);
  }
  return leaps.join("+") || "moves:";
}

function pieceOf({ piece }: Rules, values: Values): Piece {
  if (typeof piece === "string") return readPiece(piece);
  return readPiece(
    "leap" in piece
      ? piece.leap.map((name) => valueIn(values, name)).join()
      : leapsOfLength(valueIn(values, piece.squaredLength)),
  );
}

function wallsOf(codes: number[], map: SymbolMap | undefined): Uint8Array | undefined {
  if (!map || !codes.some((code) => map.codes.includes(code))) return undefined;
  const [isWall, walls] = [
    Uint8Array.from({ length: 256 }, (_, code) => Number(codes.includes(code))),
    new Uint8Array(map.codes.length),
  ];
  for (let at = 0; at < walls.length; at++) walls[at] = isWall[map.codes[at] as number] as number;
  return markImmutable(walls);
}

const distinct = (size: Size, squares: Square[]) =>
  squares.length < 2
    ? squares
    : [...new Map(squares.map((square) => [indexOf(size, square), square])).values()];

export function figureOf(rules: Rules, layout: Layout, values: Values): Figure {
  const [origin, [rows, cols]] = [
    originOfRules(rules),
    sidesOf(rules, layout).map((side) => valueIn(values, side)) as [number, number],
  ];
  const [origins, targets] = [
    squaresOf(layout, values, origin),
    (rules.targets ?? []).flatMap((place) => squaresOf(layout, values, place)),
  ];
  const size = rules.endless
    ? squareSize(
        [...origins, ...targets].flat().reduce((most, part) => Math.max(most, part), Math.max(rows, cols)) +
          MARGIN,
      )
    : { rows, cols };
  const board = {
    ...size,
    origins: symbolOf(origin) ? origins : distinct(size, origins),
    originIs: rules.goal ? ("goal" as const) : ("start" as const),
    piece: pieceOf(rules, values),
    walls: wallsOf(layout.codesOf(rules.walls), values.map),
    ...(values.map && terrainOf(rules, layout, values.map)),
  };
  if (origin === "edge") board.origins = [...edgeOf(board)].filter((square) => !isWall(board, square));
  return { board, targets };
}

/** Where a kind of square has several symbols, all of them are used. */
function mapOf(rules: Rules, layout: Layout, { board, targets }: Figure): SymbolMap {
  const { rows, cols, walls, origins } = board;
  const [floor, wall] = [
    layout.codesOf(floorOf(rules, layout.symbols).join(" ")),
    layout.codesOf(rules.walls),
  ];
  const [codes, floorAt] = [new Uint8Array(rows * cols), floorChooser(rules, layout, board, floor)];
  for (let at = 0; at < codes.length; at++) {
    const some = (walls?.[at] && wall.length > 0) || floor.length === 0 ? wall : floorAt(at);
    codes[at] = some[(at + Math.floor(at / cols)) % some.length] ?? 0;
  }
  // A figure shows the chasers as its starts, and the one who flees as its target.
  const [start, target] = rules.chasers
    ? [rules.chasers, symbolOf(rules.start)]
    : [originOfRules(rules), rules.targets?.[0]].map(symbolOf);
  for (const [symbol, squares] of [
    [start, origins],
    [target, targets],
  ] as const)
    for (const code of layout.codesOf(symbol).slice(0, 1))
      for (const square of squares) codes[indexOf(board, square)] = code;
  return { rows, cols, codes };
}

/** The case that asks for this board, as far as the layout can hold it. */
export function valuesOf(rules: Rules, layout: Layout, given: Figure): Values {
  const [rows, cols] = sidesOf(rules, layout);
  const isSquareMap = layout.map && typeof rows === "string" && rows === cols;
  const figure = isSquareMap
    ? walledIn(given, squareSize(Math.max(given.board.rows, given.board.cols)))
    : given;
  const { board, targets } = figure;
  const values: Values = { numbers: new Map(), map: layout.map && mapOf(rules, layout, figure) };
  const set = (name: Expression | undefined, numbers: number[]) =>
    layout.names.includes(name as string) && values.numbers.set(name as string, numbers);
  const put = (place: Place | undefined, all: readonly Square[], one: Square) => {
    const [repeat, names] = [
      repeatOf(layout, place),
      isChosen(rules, layout, place) ? coordinatesOf(place) : [],
    ];
    const squares = repeat ? all : [one];
    set(repeat?.repeat, [squares.length]);
    for (const [axis, name] of names.entries())
      set(
        name,
        squares.map((square) =>
          names.length === 1 ? indexOf(CHESSBOARD, square) : (square[axis] as number) - 1 + layout.first,
        ),
      );
  };
  set(cols, [board.cols]);
  set(rows, [board.rows]);
  put(originOfRules(rules), board.origins, originOf(board));
  for (const [number, place] of rules.targets?.entries() ?? [])
    put(place, targets, targets[number] ?? originOf(board));

  const [{ piece }, [move]] = [rules, board.piece.moves];
  const leap = move?.slice(0, 2).map(Math.abs) ?? [1, 2];
  // The longer side of the leap comes first on some boards, and second on others.
  if (typeof piece === "object" && "leap" in piece)
    for (const [axis, side] of (board.rows % 2 ? leap : leap.reverse()).entries())
      set(piece.leap[axis], [side]);
  else if (typeof piece === "object") set(piece.squaredLength, [move ? move[0] ** 2 + move[1] ** 2 : 3]);
  for (const item of layout.items)
    for (const name of namesOf(item).filter((one) => !values.numbers.has(one)))
      set(name, new Array(countIn(values, item)).fill(layout.rangeOf(name, values)[0]));
  return values;
}
