// What a map's symbols are, beyond open squares and walls: their costs, or their kinds among regions.
import type { Board } from "../../model/board.js";
import { markImmutable } from "../../model/byte-grid.js";
import type { Question, Rules } from "../file/types.js";
import { type Layout, type SymbolMap, wordsOf } from "../format/layout.js";
import { floorOf } from "./places.js";

/** In `costs`, it says that each number on the map is its own cost. */
export const DIGITS = "digits";

export const hasCosts = (print: Question): boolean =>
  print === "distance" || print === "matrix" || print === "farthest";

/** Of a word such as `B=2`. The symbol may be `=` itself. */
export function costIn(word: string): [symbol: string, cost: number] | undefined {
  const [, symbol, cost] = /^(.+)=(\d+)$/.exec(word) ?? [];
  return symbol ? [symbol, Number(cost)] : undefined;
}

export function costOfSymbol({ costs }: Rules, symbol: string): number {
  const words = wordsOf(costs);
  const given = words.map(costIn).find((one) => one?.[0] === symbol)?.[1];
  return given ?? (words.includes(DIGITS) && /^-?\d+$/.test(symbol) ? Number(symbol) : 1);
}

/** The costs that an ordinary open square can have, the least first. */
export const floorCosts = (rules: Rules, { symbols }: Layout): number[] =>
  [...new Set(floorOf(rules, symbols).map((symbol) => costOfSymbol(rules, symbol)))].sort((a, b) => a - b);

/** A board's own map has one character a square, and `/` ends its rows. Other symbols get a spare letter. */
export function charactersOf({ symbols }: Layout): string[] {
  const spare = [..."abcdefghijklmnopqrstuvwxyz"].filter((letter) => !symbols.includes(letter));
  return symbols.map((symbol, code) =>
    /^[^/]$/.test(symbol) ? symbol : (spare.shift() ?? String.fromCharCode(0x4e00 + code)),
  );
}

export function terrainOf(rules: Rules, layout: Layout, { codes }: SymbolMap): Partial<Board> {
  if (rules.same) return { kinds: markImmutable(codes.slice()), characters: charactersOf(layout) };
  if (!rules.costs) return {};
  const walls = wordsOf(rules.walls);
  const costs = layout.symbols.map((symbol) => (walls.includes(symbol) ? 1 : costOfSymbol(rules, symbol)));
  return { costs: markImmutable(codes.map((code) => costs[code] as number)) };
}

/** The inverse of `terrainOf`: gives the `floor` codes that best match a square's cost or kind. */
export function floorChooser(
  rules: Rules,
  layout: Layout,
  board: Board,
  floor: number[],
): (at: number) => number[] {
  if (!rules.costs && !rules.same) return () => floor;
  const own = charactersOf(layout);
  const gapTo = (value: number) => (code: number) =>
    rules.same
      ? Number(own[code] !== board.characters?.[value])
      : Math.abs(costOfSymbol(rules, layout.symbols[code] as string) - value);
  const nearest = (value: number) => {
    const least = Math.min(...floor.map(gapTo(value)));
    return floor.filter((code) => gapTo(value)(code) === least);
  };
  const [grid, known] = [rules.same ? board.kinds : board.costs, [] as number[][]];
  return (at) => (known[grid?.[at] ?? 1] ??= nearest(grid?.[at] ?? 1));
}
