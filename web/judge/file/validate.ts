// Whether a value is a problem's file. Every error names the key at fault.

import * as v from "valibot";
import { fault, LeaperError, printable, quote, type Terms } from "../../model/error.js";
import { MAX_COST } from "../../model/limits.js";
import { readPiece } from "../../model/piece.js";
import { type Lang, type ProblemText, problemText } from "../../text/index.js";
import { type Expression, namesIn } from "../format/expression.js";
import { isMap, Layout, namesOf, sizesOf, wordsOf } from "../format/layout.js";
import {
  coordinatesOf,
  floorOf,
  hasManyStarts,
  originOfRules,
  repeatOf,
  sidesOf,
  symbolOf,
} from "../rules/places.js";
import { costIn, costOfSymbol, DIGITS, hasCosts } from "../rules/terrain.js";
import { problemFile } from "./schema.js";
import type { Place, ProblemFile, Rules } from "./types.js";

/** Limits that keep generating and answering a test quick. */
export const MOST = { values: 2_000_000, side: 2000, symbols: 100, textBytes: 1_000_000 };

type Faults = ProblemText["faults"];

/** `label` gives a key's name for this reader. */
type FileWording = (t: Faults, lang: Lang, label: Terms["label"]) => string;

/** The message names the key, unless the reader's terms have a label for it, as the page's dialog has. */
export const fileFault = (key: string, wording: FileWording) =>
  fault(
    "bad-input",
    (_, lang, { label }) => {
      const { faults, labelled } = problemText[lang];
      const sentence = wording(faults, lang, label);
      return label(key) === key ? faults.at(printable(key), sentence) : labelled(label(key), sentence);
    },
    { field: "problem" },
  );

/** Only someone who reads the file itself is shown its JSON. */
const isFileReader = (label: Terms["label"]) => label("rules") === "rules";

function expect(holds: unknown, key: string, wording: FileWording): asserts holds {
  if (!holds) throw fileFault(key, wording);
}

/** A union reports an issue for each of its alternatives. This picks the alternative that the value comes closest to. */
function nearest(issue: v.GenericIssue, above: unknown[] = []): [path: unknown[], issue: v.GenericIssue] {
  const path = [...above, ...(issue.path ?? []).map(({ key }) => key)];
  const isOtherForm = ({ kind, path, input }: v.GenericIssue) =>
    kind === "schema" && (!path || (path.length === 1 && input === undefined));
  const inner =
    issue.issues?.find((one) => !isOtherForm(one) && one.expected !== "never") ??
    issue.issues?.find(({ expected }) => expected === "never");
  return inner ? nearest(inner, path) : [path, issue];
}

function checkShape(value: unknown): ProblemFile {
  const { leaper } = Object(value);
  expect(leaper === 1, "leaper", (t) =>
    typeof leaper === "number" && leaper > 1 ? t.laterVersion : t.notProblem,
  );
  const { success, output, issues } = v.safeParse(problemFile, value, { abortEarly: true });
  if (success) return output;
  const [path, { type, expected, input, requirement }] = nearest(issues[0]);
  const key = path
    .map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part).slice(0, 40)}`))
    .join("")
    .slice(1);
  throw fileFault(key, (t) => {
    if (expected === "never") return t.unknownKey;
    if (input === undefined) return t.missing;
    if (type === "max_length" || type === "min_length")
      return (type === "max_length" ? t.tooLong : t.tooShort)(Number(requirement));
    return t.badValue(quote(input), type === "picklist" || /_value$/.test(type) ? (expected ?? "") : "");
  });
}

function checkSymbols({ symbols }: Layout, given: string | undefined, key: string): void {
  for (const symbol of wordsOf(given))
    expect(symbols.includes(symbol), key, (t) => t.notSymbol(quote(symbol)));
}

/** `known` are the names that have one value each, and are read before this. */
function checkNames(known: string[], expressions: (Expression | undefined)[], key: string): void {
  for (const name of expressions.flatMap(namesIn))
    expect(known.includes(name), key, (t) => t.notEarlier(name));
}

function checkBounds(layout: Layout, name: string, known: string[]): void {
  const [bounds, key] = [layout.boundsOf(name), `bounds.${name}`];
  // valibot drops these two keys from every record.
  expect(name !== "constructor" && name !== "prototype", key, (t) => t.reservedName(name));
  expect(bounds, key, (t) => t.missing);
  expect(Array.isArray(bounds) || (!layout.sizes.has(name) && name !== layout.caseCount), key, (t) =>
    t.badValue(quote(bounds), ""),
  );
  if (!Array.isArray(bounds)) return;
  checkNames(known, bounds, key);
  expect(layout.extreme(bounds[0], 0) <= layout.extreme(bounds[1], 1), key, (t) => t.emptyRange);
  expect(Math.max(-layout.extreme(bounds[0], 0), layout.extreme(bounds[1], 1)) <= 2 ** 31, key, (t) =>
    t.tooLarge(2 ** 31),
  );
}

/** Returns the names that have one value each. */
function checkLayout(layout: Layout): string[] {
  const [known, all] = [[] as string[], new Set([layout.caseCount])];
  if (layout.caseCount) checkBounds(layout, layout.caseCount, []);
  expect(!layout.caseCount || layout.extreme(layout.caseCount, 0) <= 100, `bounds.${layout.caseCount}`, (t) =>
    t.tooLarge(100),
  );
  expect(layout.cases !== "until-zeros" || typeof layout.items[0] === "string", "cases", (t) => t.needsLine);
  const fewestCases = layout.caseCount ? Math.max(1, layout.extreme(layout.caseCount, 0)) : 1;
  let values = 0;
  for (const [place, item] of layout.items.entries()) {
    const [key, sizes] = [`input[${place}]`, sizesOf(item)];
    checkNames(known, sizes, key);
    const least = typeof item === "object" && "line" in item ? 0 : 1;
    expect(
      sizes.every((size) => layout.extreme(size, 0) >= least),
      key,
      (t) => t.tooSmall(least),
    );
    const width = Math.max(1, namesOf(item).length);
    if (sizes.length > 0)
      values += sizes.reduce<number>(
        (product, size) => product * layout.extreme(size, 1),
        fewestCases * width,
      );
    expect(values <= MOST.values, key, (t) => t.tooManyValues(MOST.values));
    expect(!isMap(item) || item === layout.map, key, (t) => t.secondMap);
    expect(!isMap(item) || new Set(layout.symbols).size === layout.symbols.length, `${key}.map`, (t) =>
      t.twice(quote(layout.map?.map)),
    );
    for (const name of namesOf(item)) {
      expect(!all.has(name), key, (t) => t.twice(name));
      all.add(name);
      checkBounds(layout, name, known);
      if (typeof item === "string") known.push(name);
    }
  }
  expect(layout.symbols.length <= MOST.symbols, "input", (t) => t.tooLong(MOST.symbols));
  return known;
}

function checkPromises(layout: Layout, rules: Rules | undefined): void {
  for (const [place, promise] of layout.promises.entries()) {
    const key = `promises[${place}]`;
    if (promise === "one-ring")
      expect(rules?.print === "enclosed", key, (t) => t.needs('rules.print: "enclosed"'));
    else if (promise === "one-way")
      expect(typeof rules?.targets?.[0] === "object", key, (t, _, label) => t.needs(label("rules.targets")));
    else if ("different" in promise) checkNames(layout.names, promise.different, key);
    else if ("at" in promise) checkNames(layout.names, promise.at, key);
    const { is, edge, pairs, count } = Object(promise);
    checkSymbols(layout, is ?? edge ?? pairs ?? count, key);
  }
}

function checkPlace(rules: Rules, layout: Layout, place: Place, key: string): void {
  const coordinates = coordinatesOf(place);
  checkSymbols(layout, symbolOf(place), key);
  checkNames(layout.names, coordinates, key);
  const isChess = (name: Expression) => layout.boundsOf(name as string) === "chess";
  const [first = -1, ...others] = coordinates.flatMap(namesIn).map((name) => layout.names.indexOf(name));
  const sides = sidesOf(rules, layout);
  expect(coordinates.length !== 1 || (coordinates.every(isChess) && String(sides) === "8,8"), key, (t) =>
    t.needs('bounds: "chess", 8×8'),
  );
  for (const side of sides.flatMap(namesIn))
    expect(
      first < 0 ||
        layout.names.indexOf(side) <= Math.max(first, ...others) ||
        coordinates.flatMap(namesIn).includes(side),
      key,
      (t) => t.notEarlier(side),
    );
}

function checkCosts(rules: Rules, layout: Layout): void {
  const [key, walls, named] = ["rules.costs", wordsOf(rules.walls), new Set<string>()];
  const open = layout.symbols.filter((symbol) => !walls.includes(symbol));
  expect(layout.map, key, (t) => t.needsMap);
  for (const word of wordsOf(rules.costs)) {
    if (word === DIGITS) {
      expect(
        open.some((symbol) => /\d/.test(symbol)),
        key,
        (t) => t.noDigits,
      );
      continue;
    }
    const [symbol] = costIn(word) ?? [];
    expect(symbol, key, (t) => t.notCost(quote(word)));
    checkSymbols(layout, symbol, key);
    expect(open.includes(symbol), key, (t) => t.wallCost(quote(symbol)));
    expect(!named.has(symbol), key, (t) => t.twice(quote(symbol)));
    named.add(symbol);
  }
  for (const symbol of open) {
    const cost = costOfSymbol(rules, symbol);
    expect(cost >= 0 && cost <= MAX_COST, key, (t) => t.costRange(quote(symbol), MAX_COST));
    expect(cost > 0 || !layout.promises.includes("one-way"), key, (t) => t.freeWays);
  }
}

function checkRules(rules: Rules, layout: Layout, known: string[]): void {
  const { print, piece, targets = [], noWay } = rules;
  const [origin, isPath, isQuery] = [
    originOfRules(rules),
    print === "letters" || print === "route",
    print === "distance" || print === "squares",
  ];
  const only = (isGiven: unknown, key: string, isAllowed: unknown) =>
    expect(!isGiven || isAllowed, `rules.${key}`, (t, _, label) =>
      t.conflicts(isFileReader(label) ? quote(print) : ""),
    );
  try {
    if (typeof piece === "string") readPiece(piece);
    else checkNames(known, "leap" in piece ? piece.leap : [piece.squaredLength], "rules.piece");
  } catch (error) {
    throw error instanceof LeaperError && error.field === "piece"
      ? fileFault("rules.piece", (t) => t.badValue(quote(piece), ""))
      : error;
  }
  expect(layout.map || rules.rows !== undefined, "rules.rows", (t) => t.missing);
  checkNames(known, [rules.rows, rules.columns], "rules.rows");
  expect(
    sidesOf(rules, layout).every((side) => layout.extreme(side, 0) >= 1),
    "rules.rows",
    (t) => t.tooSmall(1),
  );
  expect(
    sidesOf(rules, layout).every((side) => layout.extreme(side, 1) <= MOST.side),
    "bounds",
    (t) => t.tooLarge(MOST.side),
  );
  expect(layout.map?.layers === undefined, "input", (t) => t.hasLayers);
  checkSymbols(layout, rules.walls, "rules.walls");
  checkSymbols(layout, rules.chasers, "rules.chasers");
  expect(!layout.map || floorOf(rules, layout.symbols).length > 0, "rules.walls", (t) => t.noFloor);

  expect(origin || print === "regions", "rules.start", (t) => t.missing);
  only(origin, "start", print !== "regions" && !(rules.start && rules.goal));
  expect(targets.length > 0 || !(isPath || isQuery), "rules.targets", (t) => t.missing);
  only(
    targets.length > 0,
    "targets",
    isQuery || (isPath && targets.length === 1 && !repeatOf(layout, targets[0])),
  );
  only(targets.includes("edge"), "targets", print === "letters");
  only(rules.chasers, "chasers", targets.includes("edge") && symbolOf(rules.start));
  only(rules.goal || (origin && hasManyStarts(rules, layout)), "start", !isPath);
  only(print === "letters", "piece", piece === "four");
  only(noWay, "noWay", isQuery || (print === "farthest" && /^-?\d{1,9}$/.test(noWay ?? "")));
  only(rules.line, "line", isQuery && (noWay ?? "-1") === "-1");
  only(rules.same, "same", print === "regions");
  only(rules.costs, "costs", hasCosts(print));
  if (rules.costs) checkCosts(rules, layout);
  expect(!rules.countsStart || rules.costs, "rules.countsStart", (t, _, label) =>
    t.needs(label("rules.costs")),
  );
  expect(
    !rules.countsStart || (typeof rules.start === "object" && !hasManyStarts(rules, layout)),
    "rules.countsStart",
    (t) => t.needsOneStart,
  );
  only(rules.format, "format", print === "matrix");
  only(rules.endless, "endless", isQuery && !layout.map);
  only(layout.cases, "print", isQuery || print === "regions" || print === "farthest");
  expect(
    layout.map || (print !== "regions" && print !== "enclosed" && origin !== "edge"),
    "rules.print",
    (t) => t.needsMap,
  );
  if (origin) checkPlace(rules, layout, origin, rules.start ? "rules.start" : "rules.goal");
  for (const [place, target] of targets.entries())
    checkPlace(rules, layout, target, `rules.targets[${place}]`);
  const isOnce = (symbol: string) =>
    layout.promises.some(
      (one) => typeof one === "object" && "count" in one && one.count === symbol && one.min > 0,
    );
  for (const symbol of [print === "farthest" ? [] : origin, targets]
    .flat()
    .flatMap((place) => symbolOf(place) ?? []))
    expect(isOnce(symbol), "promises", (t, _, label) =>
      t.needsPromise(quote(symbol), isFileReader(label) ? JSON.stringify({ count: symbol, min: 1 }) : ""),
    );
}

export function checkFile(value: unknown): ProblemFile {
  const file = checkShape(value);
  const layout = new Layout(file);
  const known = checkLayout(layout);
  checkPromises(layout, file.rules);
  expect((file.rules === undefined) !== (file.reference === undefined), "rules", (t) => t.rulesOrReference);
  if (file.rules) checkRules(file.rules, layout, known);
  return file;
}

/** Allows the byte-order mark that an editor may add. */
export function parseFile(text: string): unknown {
  expect(text.length <= MOST.textBytes, "", (t) => t.tooLong(MOST.textBytes));
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw fileFault("", (t) => t.notJson(printable((error as Error).message).slice(0, 120)));
  }
}
