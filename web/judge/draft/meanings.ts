// Changes to a draft's rules, each of which leaves the other rules fitting.

import type { Place, Question, Rules } from "../file/types.js";
import { type Layout, wordsOf } from "../format/layout.js";
import { originOfRules, sidesOf, symbolOf } from "../rules/places.js";
import { costIn, hasCosts } from "../rules/terrain.js";
import { boardChoices, placesIn } from "./guess-rules.js";

export const MEANINGS = ["open", "wall", "start", "target"] as const;
export type Meaning = (typeof MEANINGS)[number];

export const hasStart = (print: Question): boolean => print !== "regions" && print !== "enclosed";
export const hasTarget = (print: Question): boolean =>
  hasStart(print) && print !== "matrix" && print !== "farthest";
export const hasNoWay = (print: Question): boolean =>
  print === "distance" || print === "squares" || print === "farthest";

export function meaningInRules(rules: Rules, symbol: string): Meaning {
  if (wordsOf(rules.walls).includes(symbol)) return "wall";
  return symbolOf(originOfRules(rules)) === symbol
    ? "start"
    : rules.targets?.some((one) => symbolOf(one) === symbol)
      ? "target"
      : "open";
}

/** The places that are squares, with the corners last. */
const squaresIn = (rules: Rules, layout: Layout) =>
  placesIn(layout, sidesOf(rules, layout)).filter((place) => !symbolOf(place));

/** Adds the ends that the question needs, and drops the rules that it has no use for. */
export function withQuestion(rules: Rules, layout: Layout, print: Question): Rules {
  const { piece, rows, columns, walls, start, goal, targets, noWay, line, costs, countsStart, same } = rules;
  const squares = squaresIn(rules, layout);
  const origin = start === "edge" ? undefined : start;
  return {
    print,
    piece,
    rows,
    columns,
    walls,
    ...(costs && hasCosts(print) && { costs, countsStart }),
    ...(same && print === "regions" && { same }),
    ...(print === "enclosed"
      ? { start: "edge" }
      : hasStart(print) && (goal ? { goal } : { start: origin ?? squares[0] })),
    ...(hasTarget(print) && { targets: targets ?? [squares[Math.min(1, squares.length - 1)] as Place] }),
    ...(hasNoWay(print) && { noWay }),
    ...((print === "distance" || print === "squares") && { line }),
  };
}

export function withMeaning(rules: Rules, layout: Layout, symbol: string, meaning: Meaning): Rules {
  const old = meaningInRules(rules, symbol);
  const walls = layout.symbols.filter((one) =>
    one === symbol ? meaning === "wall" : meaningInRules(rules, one) === "wall",
  );
  const changed: Rules = {
    ...rules,
    walls: walls.join(" ") || undefined,
    costs:
      wordsOf(rules.costs)
        .filter((word) => !walls.includes(costIn(word)?.[0] ?? ""))
        .join(" ") || undefined,
    ...(old === "start" && { start: undefined, goal: undefined }),
    ...(old === "target" && { targets: undefined }),
    ...(meaning === "start" && { start: { symbol }, goal: undefined }),
    ...(meaning === "target" && { targets: [{ symbol }] }),
  };
  return withQuestion(changed, layout, rules.print);
}

/** For a draft whose rules could not be guessed. */
export function plainRules(layout: Layout): Rules {
  const [[rows, columns] = []] = layout.map ? [] : boardChoices(layout);
  const rules: Rules = {
    print: "distance",
    piece: layout.map ? "four" : "knight",
    rows,
    columns,
    walls: layout.symbols.includes("#") ? "#" : undefined,
  };
  return withQuestion(rules, layout, "distance");
}
