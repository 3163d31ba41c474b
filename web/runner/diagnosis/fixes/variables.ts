// Another variable or field of the same type, or two of them exchanged.
import {
  cellsIn,
  distinctBy,
  neighbours,
  pairsGivenTo,
  pairsIn,
  pairsRead,
  squareCallsIn,
  textOfPair,
} from "../../syntax/idioms.js";
import { fitsIn, scopeAt } from "../../syntax/scope.js";
import {
  functionOf,
  isInteger,
  nodesIn,
  plainType,
  type SyntaxNode,
  statementOf,
} from "../../syntax/tree.js";
import { type Change, type Edit, edit, replace } from "../edit.js";

const MOST_OTHERS = 5;
const PAIR_FIELDS = new Map([
  ["first", "second"],
  ["second", "first"],
]);

/** Low for names that are easily taken for each other: declared side by side, or spelt nearly alike. */
function dissimilarity(a: SyntaxNode, b: SyntaxNode): number {
  const [short, long] = [a.name, b.name].sort((x, y) => x.length - y.length) as [string, string];
  const differing = [...long].filter((letter, place) => letter !== short[place]).length;
  const isAlike =
    long.length > 1 &&
    (short.length === long.length ? differing === 1 : long.startsWith(short) || long.endsWith(short));
  const gap = Math.abs((a.nameAt ?? 0) - (b.nameAt ?? 0));
  const isBeside = gap < 40;
  return 2 - Number(isAlike) - Number(isBeside) + Math.min(0.9, gap / 400);
}

const renamed = (use: SyntaxNode, name: string): Change => {
  const to = use.from + use.text.replace(/;$/, "").length;
  return replace(use, name, to - (/\w+$/.exec(use.text)?.[0].length ?? 0), to);
};

function othersFor(use: SyntaxNode, mayBeConstant: boolean): [name: string, rank: number][] {
  const { declaration, name } = use;
  const [, firstType, secondType] = /^[^<]*pair<(.*), (.*)>$/.exec(use.children[0]?.type ?? "") ?? [];
  const otherField = use.kind === "member" && PAIR_FIELDS.get(name);
  if (!declaration) return otherField && firstType === secondType ? [[otherField, 2]] : [];
  const known = use.kind === "member" ? (declaration.parent?.children ?? []) : [...scopeAt(use).values()];
  return known
    .filter(
      (one) =>
        one.name !== name &&
        ([declaration, use].some((like) => plainType(one) === plainType(like)) ||
          (mayBeConstant && isInteger(one) && isInteger(use))) &&
        (mayBeConstant || !one.type.startsWith("const")),
    )
    .map((one): [string, number] => [one.name, 2 + dissimilarity(one, declaration)])
    .sort((a, b) => a[1] - b[1])
    .slice(0, MOST_OTHERS);
}

/** Where several uses are wrong together: a condition, a simple statement, or two such that follow each other. */
function stretchesOf(uses: SyntaxNode[]): SyntaxNode[][] {
  const statements = [...new Set(uses.map(statementOf))];
  const own = statements.map((statement) => uses.filter((use) => statementOf(use) === statement));
  return [...own, ...neighbours(own).map((pair) => pair.flat())];
}

export function* variableEdits(tree: SyntaxNode): Generator<Edit> {
  const uses = nodesIn(tree, "name", "member").filter((use) => use.isWritten && functionOf(use));
  // The two sizes are what is most often taken for each other.
  const sizes = pairsRead(tree)[0]?.map(({ name }) => name) ?? [];
  const sizeBonus = (use: SyntaxNode, name: string) =>
    sizes.includes(use.name) && sizes.includes(name) ? 1 : 0;
  // Where either of two like uses could be changed, the later one is the copy.
  const repeatBonus = (use: SyntaxNode) =>
    uses.some(({ name, from }) => name === use.name && from < use.from && use.from - from < 80) ? 0.001 : 0;
  for (const use of uses)
    for (const [name, rank] of othersFor(use, use.isValue))
      yield edit("variable", rank - sizeBonus(use, name) - repeatBonus(use), renamed(use, name));
  for (const stretch of stretchesOf(uses))
    for (const use of distinctBy(stretch, ({ name }) => name)) {
      const named = (name: string) => stretch.filter((one) => one.name === name && one.kind === use.kind);
      for (const [name, rank] of use.type.startsWith("const") ? [] : othersFor(use, false).slice(0, 2)) {
        const own = named(use.name).map((one) => renamed(one, name));
        if (own.length > 1 && statementOf(use) === statementOf(stretch.at(-1) as SyntaxNode))
          yield edit("variable", rank + 0.4, own);
        if (named(name).some(({ from }) => from > use.from))
          yield edit("exchanged", rank + 0.2 - sizeBonus(use, name), [
            ...own,
            ...named(name).map((one) => renamed(one, use.name)),
          ]);
      }
    }
  const cells = cellsIn(tree).map(({ indices }) => indices);
  const given = squareCallsIn(tree).flatMap(pairsGivenTo);
  for (const [row, col] of [...cells, ...pairsRead(tree), ...given])
    yield edit("exchanged", 2.4, [replace(row, col.text), replace(col, row.text)]);
  // The current square written in place of its neighbour, or the other way round.
  for (const own of [...cells, ...given])
    for (const pair of pairsIn(functionOf(own[0]))
      .filter((pair) => textOfPair(pair) !== textOfPair(own) && fitsIn(scopeAt(own[0]), ...pair))
      .slice(0, 3))
      yield edit("variable", 3, [replace(own[0], pair[0].text), replace(own[1], pair[1].text)]);
}
