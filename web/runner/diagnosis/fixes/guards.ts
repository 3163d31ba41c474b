// A test that is missing: of the bounds, a wall or a mark.
import { cellsIn, distinctBy, expansionsIn, neighbours, type Pair, textOfPair } from "../../syntax/idioms.js";
import { fitsIn, isRead, scopeAt } from "../../syntax/scope.js";
import {
  isInteger,
  isOperator,
  isWithin,
  loopsAround,
  nodesIn,
  type SyntaxNode,
  statementsIn,
} from "../../syntax/tree.js";
import { type Change, type Edit, edit, insert, replace } from "../edit.js";

import { cellAt, markings, squaresNear } from "./marks.js";

/** What the numbers of rows and columns may be, among the first three integers that are read. */
const sizesIn = (tree: SyntaxNode): Pair[] => {
  const read = nodesIn(tree, "name")
    .filter((node) => isInteger(node) && isRead(node))
    .slice(0, 3);
  return distinctBy(
    [
      ...neighbours(read),
      ...read.map((one): Pair => [one, one]),
      ...neighbours(read).map(([a, b]): Pair => [b, a]),
    ],
    textOfPair,
  );
};

/** A square is read before anything has tested that it is on the board. */
export function* missingGuards(tree: SyntaxNode): Generator<Edit> {
  const loops = new Set(expansionsIn(tree).flatMap((one) => loopsAround(one).slice(0, 1)));
  for (const loop of loops) {
    const test = nodesIn(loop.body, "if").find((one) => cellsIn(one.condition).length > 0);
    const [cell] = cellsIn(test?.condition);
    if (!test || !cell) continue;
    const [row, col] = cell.indices.map(({ text }) => text);
    const sizes = sizesIn(tree)
      .filter((pair) => fitsIn(scopeAt(test), ...pair))
      .map((pair) => pair.map(({ text }) => text));
    for (const [rows, cols] of sizes)
      for (const [base, beyond] of [
        [1, ">"],
        [0, ">="],
      ])
        yield edit(
          "missing-test",
          2,
          insert(
            "before",
            test,
            `if (${row} < ${base} || ${row} ${beyond} ${rows} || ${col} < ${base} || ${col} ${beyond} ${cols}) continue;`,
          ),
          "boundsFirst",
        );
    const [, rows, cols] = /\[(\d+)\]\[(\d+)\]/.exec(cell.array.type) ?? [];
    if (rows)
      yield edit(
        "missing-test",
        3,
        insert("before", test, `if (${row} >= ${rows} || ${col} >= ${cols}) continue;`),
        "boundsFirst",
      );
  }
}

/** A function that tells whether a square may be entered lets one kind too many through. */
export function* missingEntryTests(tree: SyntaxNode): Generator<Edit> {
  for (const {
    children: [value],
  } of nodesIn(tree, "return")) {
    const [cell] = cellsIn(value);
    if (!value || !cell || !isOperator(value, "&&", "!=", "==", "!")) continue;
    for (const [other, mark] of markings(tree).filter(([{ array }]) => fitsIn(scopeAt(value), array)))
      yield edit(
        "missing-test",
        3,
        replace(value, ` && ${cellAt(other, cell.indices)} != ${mark}`, value.to, value.to),
      );
  }
}

/** A test that admits a square to the search, or rejects it, gains a part: for the bounds, or for a wall or a mark. */
export function* missingTests(tree: SyntaxNode): Generator<Edit> {
  const sizes = sizesIn(tree);
  const expansions = expansionsIn(tree);
  for (const test of nodesIn(tree, "if")) {
    const { condition, body } = test;
    const admits = expansions.some((one) => isWithin(one, body));
    const rejects = statementsIn(body).some(({ kind }) => kind === "continue" || kind === "return");
    if (!condition?.isWritten || !(admits || rejects)) continue;
    const [sign, scope] = [admits ? "&&" : "||", scopeAt(test)];
    const joined = (part: string, isFirst: boolean): Change => {
      const added = isFirst ? `${part} ${sign} ` : ` ${sign} ${part}`;
      if (admits && isOperator(condition, "||"))
        return replace(condition, isFirst ? `${added}(${condition.text})` : `(${condition.text})${added}`);
      const at = isFirst ? condition.from : condition.to;
      return replace(condition, added, at, at);
    };
    const [square] = [...cellsIn(condition).map(({ indices }) => indices), ...squaresNear(test)];
    if (!square || !fitsIn(scope, ...square)) continue;
    const bound = (axis: 0 | 1, inside: string, outside: string, limit: unknown) =>
      `${square[axis].text} ${admits ? inside : outside} ${limit}`;
    for (const [base, inside, outside] of [
      [0, "<", ">="],
      [1, "<=", ">"],
    ] as const) {
      const lower = [bound(0, ">=", "<", base), bound(1, ">=", "<", base)];
      const uppers = sizes
        .filter((pair) => fitsIn(scope, ...pair))
        .slice(0, 3)
        .map(([rows, cols]) => [bound(0, inside, outside, rows.text), bound(1, inside, outside, cols.text)]);
      for (const parts of [
        lower,
        ...uppers,
        ...uppers.map((upper) => [...lower, ...upper]),
        ...[...lower, ...(uppers[0] ?? [])].map((one) => [one]),
      ])
        yield edit(
          "missing-test",
          2.7 + parts.length / 10,
          joined(parts.join(` ${sign} `), true),
          "staysOnBoard",
        );
    }
    for (const [cell, value] of markings(tree).filter(([{ array }]) => fitsIn(scope, array)))
      yield edit(
        "missing-test",
        3,
        joined(`${cellAt(cell, square)} ${admits ? "!=" : "=="} ${value}`, false),
      );
  }
}
