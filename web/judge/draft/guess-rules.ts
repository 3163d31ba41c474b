// The rules that a layout could have, the most usual first.

import type { Place, ProblemFile, Question, Rules } from "../file/types.js";
import { Layout, type Statement, wordsOf } from "../format/layout.js";
import { coordinatesOf, endsOfRules, sidesOf, symbolOf } from "../rules/places.js";
import { DIGITS, hasCosts } from "../rules/terrain.js";
import { pairsIn } from "./statement.js";

/** Every question is tried with the usual pieces before any is tried with the rarer ones. */
const PIECES = {
  map: [["four", "eight"], ["knight"]],
  open: [["knight"], ["four", "eight", "knight+elephant"]],
};
const MOST_SYMBOLS = 6;

/** Where a search could start or end. */
export function placesIn(layout: Layout, [rows, columns]: [Rules["rows"], Rules["columns"]]): Place[] {
  const { first, symbols } = layout;
  const pairs = pairsIn(layout).filter(
    (pair) => !pair.includes(rows as string) && !pair.includes(columns as string),
  );
  const afterSides = layout.names.filter(
    (name) => name !== rows && name !== columns && !layout.sizes.has(name) && !layout.wordsFor(name),
  );
  const squares =
    pairs.length * 2 >= afterSides.length - 1
      ? pairs
      : afterSides.flatMap((name, place) => (place % 2 ? [[afterSides[place - 1] as string, name]] : []));
  return [
    ...layout.names.filter((name) => layout.boundsOf(name) === "chess").map((square) => ({ square })),
    ...squares.map(([row = "", column = ""]) => ({ row, column })),
    ...[...symbols].sort((a, b) => "SsAK@".indexOf(b) - "SsAK@".indexOf(a)).map((symbol) => ({ symbol })),
    { row: first, column: first },
    { row: layout.lastOf(rows), column: layout.lastOf(columns) },
  ];
}

/** The sets of symbols that could be the walls. */
function wallChoices({ symbols }: Layout): (string | undefined)[] {
  const likely = [...symbols]
    .sort((a, b) => "01*Xx#".indexOf(b) - "01*Xx#".indexOf(a))
    .slice(0, MOST_SYMBOLS);
  const pairs = likely.flatMap((one, place) => likely.slice(place + 1).map((other) => `${one} ${other}`));
  return symbols.length > 1 ? [...likely, undefined, ...(symbols.length > 3 ? pairs : [])] : [undefined];
}

export function boardChoices(layout: Layout): [Rules["rows"], Rules["columns"]][] {
  const [first, second] = layout.names;
  if (layout.map) return [[layout.map.rows, layout.map.columns]];
  return layout.boundsOf(first ?? "") === "chess"
    ? [[8, 8]]
    : [...(second ? [[first, second] as [string, string]] : []), [first, first]];
}

/** A sentence round each number, as in "To get from e2 to e4 takes 2 moves." */
function sentenceIn(
  { input, output }: ProblemFile["samples"][number],
  hasCases: boolean,
): string | undefined {
  const [[start = "", target = ""], [line = ""]] = [wordsOf(input), output.split("\n")];
  const sentence = line
    .trim()
    .replace(` ${start} `, " {start} ")
    .replace(` ${target} `, " {target} ")
    .replace(/\d+(?=\D*$)/, "{answer}")
    .replace(/\b1\b(?=.*\{answer\})/, hasCases ? "{case}" : "1");
  return sentence.includes(" ") && /[A-Za-z]{2}/.test(line) && sentence.includes("{answer}")
    ? sentence
    : undefined;
}

function questionsFor(layout: Layout, outputs: string[]): Question[] {
  const [lines, all] = [(outputs[0] ?? "").trim().split("\n"), outputs.join("\n")];
  if (/^(YES|NO)$/.test(lines[0]?.trim() ?? "") && !layout.cases) return ["letters"];
  if (/\(\d+, ?\d+\)/.test(all)) return ["route"];
  const isMatrix = lines.every((line) => /^\s*-?\d+(\s+-?\d+)+\s*$/.test(line));
  return isMatrix ? ["matrix", "enclosed"] : ["regions", "distance", "squares", "farthest"];
}

/** One number is often right by chance, so rules must also give a use to every name, and to every symbol that stands once. */
function explainsAll(rules: Rules, layout: Layout, singles: string[]): boolean {
  const ends = endsOfRules(rules);
  const used = [
    rules.rows,
    rules.columns,
    ...ends.flatMap(coordinatesOf),
    ...(typeof rules.piece === "object" ? Object.values(rules.piece).flat() : []),
    ...layout.sizes,
  ];
  return (
    layout.names.every((name) => used.includes(name)) &&
    singles.every((symbol) => ends.map(symbolOf).includes(symbol))
  );
}

/** Rejects unlikely guesses: walking on `#`, or starting from the map's commonest symbol. */
function isUsual(rules: Rules, { symbols }: Layout, commonest: string | undefined): boolean {
  const isWallOpen = symbols.includes("#") && !wordsOf(rules.walls).includes("#");
  if (rules.print === "farthest" && commonest !== undefined && symbolOf(rules.start) === commonest)
    return false;
  return !isWallOpen || rules.print === "regions" || rules.print === "matrix";
}

function* withEnds(
  rules: Rules,
  layout: Layout,
  singles: string[],
  { noWay, line }: Pick<Rules, "noWay" | "line">,
): Generator<Rules> {
  const { print, walls } = rules;
  const places = placesIn(layout, sidesOf(rules, layout)).filter(
    (place) => !wordsOf(walls).includes(symbolOf(place) ?? ""),
  );
  const ends = places.filter((place) => !symbolOf(place) || singles.includes(symbolOf(place) as string));
  const wording =
    print === "letters" || print === "route" || print === "matrix"
      ? {}
      : { ...(noWay && { noWay }), ...(line && { line }) };
  if (print === "regions") yield rules;
  else if (print === "enclosed") yield { ...rules, start: "edge" };
  else if (print === "matrix" || print === "farthest")
    for (const start of places) yield { ...rules, start, ...wording };
  else
    for (const start of ends)
      for (const target of ends.filter((one) => one !== start))
        yield { ...rules, start, targets: [target], ...wording };
}

/** What the symbols could be besides walls: the kinds of regions, or costs. */
function terrainChoices({ symbols }: Layout, print: Question): Partial<Rules>[] {
  const walls = symbols.includes("#") ? { walls: "#" } : undefined;
  if (print === "regions")
    return symbols.length > 1 ? [{ same: true }, ...(walls ? [{ ...walls, same: true }] : [])] : [];
  const costs = { ...walls, costs: DIGITS };
  return hasCosts(print) && symbols.some((symbol) => /^\d+$/.test(symbol))
    ? [costs, { ...costs, countsStart: true }]
    : [];
}

/** Plain rules know only open squares and walls. The others have costs, or regions of one symbol. */
export function* possibleRules(
  statement: Statement,
  samples: ProblemFile["samples"],
  arePlain: boolean,
): Generator<Rules> {
  const [layout, outputs] = [new Layout(statement), samples.map(({ output }) => output)];
  const line = samples[0] && sentenceIn(samples[0], layout.cases !== undefined);
  // With no such sample, a way is taken to be promised.
  const noWay = line
    ? undefined
    : outputs.flatMap((output) => wordsOf(output)).find((word) => !/^\d+$/.test(word));
  const singles = layout.promises.flatMap((one) =>
    typeof one === "object" && "max" in one ? one.count : [],
  );
  const leaps = layout.map ? pairsIn(layout).map((leap) => ({ leap })) : [];
  const timesOf = (symbol: string) => samples.reduce((sum, { input }) => sum + input.split(symbol).length, 0);
  const [commonest] = [...layout.symbols].sort((a, b) => timesOf(b) - timesOf(a));
  const choices = [...PIECES[layout.map ? "map" : "open"], leaps].flatMap((pieces) =>
    questionsFor(layout, outputs).flatMap((print) => pieces.map((piece) => ({ print, piece }))),
  );
  for (const { print, piece } of choices)
    for (const [rows, columns] of boardChoices(layout))
      for (const terrain of arePlain
        ? wallChoices(layout).map((walls) => (walls ? { walls } : {}))
        : terrainChoices(layout, print)) {
        const board: Rules = {
          print,
          piece,
          ...(!layout.map && { rows, columns }),
          ...terrain,
        };
        for (const rules of withEnds(board, layout, singles, { noWay, line }))
          if (explainsAll(rules, layout, singles) && isUsual(rules, layout, commonest)) yield rules;
      }
}
