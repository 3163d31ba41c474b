// A push or a pop that is missing.
import { distinctBy, isPeek, isPop, isPush, marksIn, pairsGivenTo } from "../../syntax/idioms.js";
import { fitsIn, isAssigned, isRead, scopeAt, variablesIn } from "../../syntax/scope.js";
import {
  isInteger,
  isOperator,
  isWithin,
  nodesIn,
  operandsOf,
  type SyntaxNode,
  statementOf,
  statementsIn,
  textOf,
} from "../../syntax/tree.js";
import { applied, type Edit, edit, insert, replace } from "../edit.js";

const POPS: [RegExp, string][] = [
  [/^(std::)?(\w*queue|stack)</, "pop"],
  [/^(std::)?(deque|list)</, "pop_front"],
];

export function* missingPushes(tree: SyntaxNode): Generator<Edit> {
  const pushes = nodesIn(tree, "call").filter((call) => isPush(call) && call.isWritten);
  for (const { node, indices } of marksIn(tree)) {
    const statement = statementOf(node) as SyntaxNode;
    if (isRead(node) || statementsIn(statement.parent).some(isPush)) continue;
    for (const push of distinctBy(pushes, ({ object }) => object?.text).filter(
      ({ object }) => object && fitsIn(scopeAt(statement), object),
    )) {
      const [[row, col] = [], [, third] = []] = pairsGivenTo(push);
      if (!row || !col) continue;
      // The copy of the push is given the marked square, and its distance if the push has a third number.
      const square = [
        replace(row, indices[0].text),
        replace(col, indices[1].text),
        ...(third ? [replace(third, node.text)] : []),
      ];
      yield edit(
        "missing-push",
        1.8,
        insert("after", statement, `${applied(textOf(push), square, push.from)};`),
        "pushes",
      );
    }
  }
  for (const loop of nodesIn(tree, "while", "do", "for")) {
    const [peek, statements] = [nodesIn(loop.body, "call").filter(isPeek).at(-1), statementsIn(loop.body)];
    const last = statements.at(-1);
    if (peek?.object && !nodesIn(loop.body).some(isPop))
      for (const name of POPS.flatMap(([type, name]) => (type.test(peek.object?.type ?? "") ? name : [])))
        yield edit(
          "missing-pop",
          1,
          insert("after", statementOf(peek) as SyntaxNode, `${peek.object.text}.${name}();`),
          "pops",
        );
    // Where the queue is an array, a pop advances the index that the loop tests first.
    const [head] = variablesIn(loop.condition);
    const take = statements.find((one) => variablesIn(one).includes(head as SyntaxNode));
    if (loop.kind !== "for" && head && isInteger(head))
      for (const place of new Set([take, last]))
        if (place) yield edit("missing-pop", 2, insert("after", place, `${head.name}++;`), "pops");
  }
}

/** The same for a queue that is an array: the statements that put the start in it, with the new square in its place. */
export function* missingAppends(tree: SyntaxNode): Generator<Edit> {
  for (const loop of nodesIn(tree, "while", "do")) {
    const isUnchanged = (one: SyntaxNode) =>
      !nodesIn(loop, "name").some((name) => name.declaration === one && isAssigned(name));
    const tail = variablesIn(loop.condition).find((one) => isInteger(one) && isUnchanged(one));
    const before = statementsIn(loop.parent)
      .filter((one) => one.to <= loop.from && one.type !== "")
      .flatMap((one) => operandsOf(one, ","));
    const parts = before.filter(
      (part) =>
        variablesIn(part).includes(tail as SyntaxNode) &&
        !(isOperator(part, "=") && part.children[0]?.kind === "name"),
    );
    const values = parts.flatMap((part) => (isOperator(part, "=") ? part.children.slice(1) : []));
    for (const { node, indices } of values.length >= 2 ? marksIn(loop) : []) {
      const square = [...indices, node].flatMap(({ text }, place) =>
        values[place] ? replace(values[place], text) : [],
      );
      const texts = parts.map((part) =>
        applied(
          textOf(part),
          square.filter((one) => isWithin(one.node, part)),
          part.from,
        ),
      );
      yield edit(
        "missing-push",
        1.8,
        insert("after", statementOf(node) as SyntaxNode, `${texts.join(", ")};`),
        "pushes",
      );
    }
  }
}
