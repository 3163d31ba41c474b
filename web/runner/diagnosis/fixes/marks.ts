// A mark that is missing or comes too late, and a distance that is not one more than the last.
import {
  type CellAccess,
  callsOf,
  cellsIn,
  distinctBy,
  expansionsIn,
  isPush,
  marksIn,
  type Pair,
  pairsGivenTo,
  pairsIn,
  pairsRead,
  pairsStoredBefore,
  recursionsIn,
  searchLoopsIn,
  textOfPair,
} from "../../syntax/idioms.js";
import { fitsIn, isRead, scopeAfter, scopeAt } from "../../syntax/scope.js";
import {
  ancestorsOf,
  constantOf,
  functionOf,
  isInteger,
  isOperator,
  isWithin,
  loopsAround,
  nodesIn,
  type SyntaxNode,
  statementOf,
  statementsIn,
} from "../../syntax/tree.js";
import { type Edit, edit, insert, replace } from "../edit.js";

const MOST_SQUARES = 3;

export const cellAt = ({ array, field }: CellAccess, [row, col]: Pair) =>
  `${array.text}[${row.text}][${col.text}]${field}`;
export const isLiteral = (node: SyntaxNode) => constantOf(node) !== undefined || node.kind === "character";
/** Neither a space nor a control character, and so one that a map may be drawn with. */
export const isVisibleCharacter = ({ value = 0 }: SyntaxNode) => value > 32;

/** The squares that are named in a statement, or else nearest to it. */
export function squaresNear(statement: SyntaxNode): Pair[] {
  // A square that is named after the statement counts as twice as far away.
  const gap = ([{ from }]: Pair) => Math.max(0, statement.from - from, 2 * (from - statement.to));
  const all = [
    ...cellsIn(functionOf(statement)).map(({ indices }) => indices),
    ...nodesIn(statement, "call").flatMap(pairsGivenTo),
    ...pairsIn(functionOf(statement)),
  ];
  return distinctBy(
    all.filter((pair) => fitsIn(scopeAfter(statement), ...pair)).sort((a, b) => gap(a) - gap(b)),
    textOfPair,
  ).slice(0, MOST_SQUARES);
}

/** Each array with the values that could mark a square in it: those that it is given, and 1 or 0. */
export function markings(tree: SyntaxNode): [CellAccess, string][] {
  const given = marksIn(tree).map((cell): [CellAccess, SyntaxNode] => [
    cell,
    cell.node.parent?.children[1] as SyntaxNode,
  ]);
  const tested = cellsIn(tree).filter(
    ({ node }) =>
      ancestorsOf(node).some((one) => one.parent?.condition === one || one.kind === "return") ||
      node.parent?.condition === node,
  );
  const values = ({ node, array }: CellAccess) => {
    if (node.type === "char")
      return nodesIn(tree, "character")
        .filter(isVisibleCharacter)
        .map(({ text }) => text)
        .slice(0, 6);
    if (/bool|_reference/.test(node.type)) return ["true", "false"];
    // The map itself may already use 0 and 1.
    const isMap = cellsIn(tree).some((one) => one.array.text === array.text && isRead(one.node));
    return isMap ? ["1", "0", "2", "-1"] : ["1", "0"];
  };
  const all = [
    ...given.flatMap(([cell, value]): [CellAccess, string][] =>
      isLiteral(value) ? [[cell, value.text]] : [],
    ),
    ...[...tested, ...given.map(([cell]) => cell)].flatMap((cell) =>
      (/^(int|long|short|char|bool|_Bool|(std::)?__bit)/.test(cell.node.type) ? values(cell) : []).map(
        (value): [CellAccess, string] => [cell, value],
      ),
    ),
  ];
  return distinctBy(
    all,
    ([{ array, field }, value]) =>
      `${array.text}${field} ${value.replace("true", "1").replace("false", "0")}`,
  );
}

/** The square that a push or a call is given. One that is given a struct has it named nearby. */
const seedOf = (statement: SyntaxNode): Pair[] =>
  [
    ...nodesIn(statement, "call").flatMap(pairsGivenTo),
    ...(isPush(statement) ? [...squaresNear(statement), ...pairsRead(statement.parent ?? statement)] : []),
  ].slice(0, 2);

export function* missingMarks(tree: SyntaxNode): Generator<Edit> {
  const [expansions, loops, recursions] = [expansionsIn(tree), searchLoopsIn(tree), recursionsIn(tree)];
  const entries = [...loops.map(functionOf), ...recursions.map(([call]) => call && functionOf(call))].flatMap(
    (fn) => callsOf(tree, fn),
  );
  const seeds = [...nodesIn(tree, "call").filter(isPush), ...entries]
    .flatMap((call) => statementOf(call) ?? [])
    .filter((one) => !expansions.includes(one));
  // In each recursive search, the statement of its body that holds the first recursive call.
  const openings = recursions.flatMap(
    ([call]) =>
      statementsIn(call && functionOf(call)?.body).find((one) => isWithin(call as SyntaxNode, one)) ?? [],
  );
  const places: [
    before: SyntaxNode[],
    squaresOf: (statement: SyntaxNode) => Pair[],
    rank: number,
    why: Edit["why"],
  ][] = [
    // Where each direction is written out, a mark in one of them is only a part of the fix.
    [expansions, squaresNear, expansions.length > 1 ? 1.3 : 1, "marksOnPush"],
    [seeds, seedOf, 1.6, "marksStart"],
    [openings, squaresNear, 1.7, "marksBeforeCall"],
    [loops, (loop) => pairsStoredBefore(loop).slice(0, 1), 1.8, "marksStart"],
    [loops, squaresNear, 2, "marksStart"],
  ];
  for (const [statements, squaresOf, rank, why] of places)
    for (const statement of statements)
      for (const [place, square] of squaresOf(statement).entries())
        for (const [cell, value] of markings(tree))
          if (fitsIn(scopeAt(statement), cell.array, ...square))
            yield edit(
              "missing-mark",
              rank + place,
              insert("before", statement, `${cellAt(cell, square)} = ${value};`),
              place === 0 ? why : undefined,
            );
  // Starts that are pushed in several places lack the mark in each.
  const pushedSeeds = seeds.filter((one) => isPush(one) && seedOf(one).length > 0);
  for (const [cell, value] of pushedSeeds.length > 1 ? markings(tree) : [])
    yield edit(
      "missing-mark",
      1.5,
      pushedSeeds.map((one) => insert("before", one, `${cellAt(cell, seedOf(one)[0] as Pair)} = ${value};`)),
      "marksStart",
    );
  for (const mark of marksIn(tree)) {
    const [statement, value] = [
      statementOf(mark.node) as SyntaxNode,
      mark.node.parent?.children[1] as SyntaxNode,
    ];
    const loop = loops.find((one) => one === loopsAround(statement)[0]);
    const first = statementsIn(loop?.body).find((one) =>
      [statement, ...expansions].some((part) => isWithin(part, one)),
    );
    if (first && isLiteral(value))
      yield edit(
        "marked-on-pop",
        1.2,
        insert("before", first, `if (${mark.node.text} == ${value.text}) continue;`),
        "skipsRepeats",
      );
    // With each way of a search written out, every one of them lacks the mark.
    const pushes = expansions.filter((one) => functionOf(one) === functionOf(statement));
    const each = pushes.flatMap((push) =>
      squaresNear(push)
        .slice(0, 1)
        .map((square) => insert("before", push, `${cellAt(mark, square)} = ${value.text};`)),
    );
    if (isLiteral(value) && each.length > 1) yield edit("missing-mark", 0.5, each, "marksOnPush");
    for (const square of isInteger(mark.node) && loopsAround(statement).length > 0
      ? pairsIn(functionOf(statement))
      : [])
      if (textOfPair(square) !== textOfPair(mark.indices) && fitsIn(scopeAt(statement), ...square))
        yield edit("wrong-distance", 2.5, replace(value, `${cellAt(mark, square)} + 1`), "oneMore");
  }
}

/** A counter that goes up with each square taken is no distance. The entry that was taken has one. */
export function* countedPops(tree: SyntaxNode): Generator<Edit> {
  for (const step of searchLoopsIn(tree)
    .flatMap(({ body }) => statementsIn(body))
    .filter((one) => isOperator(one, "++")))
    for (const entry of scopeAt(step).values()) {
      const fields =
        nodesIn(tree, "struct")
          .find(({ name }) => name === entry.type.replace("struct ", ""))
          ?.children.filter(isInteger) ?? [];
      // The first two fields are the row and the column.
      for (const field of fields.slice(2))
        yield edit(
          "wrong-distance",
          2.4,
          replace(step, `${step.children[0]?.text} = ${entry.name}.${field.name} + 1;`),
          "oneMore",
        );
    }
}
