// A statement removed, or moved to where it belongs.
import { callsOf, isPeek, isPop, isSearchLoop, marksIn, neighbours, outputsIn } from "../../syntax/idioms.js";
import { fitsIn, isOutput, scopeAfter, scopeAt } from "../../syntax/scope.js";
import {
  ancestorsOf,
  functionOf,
  isLoop,
  isOperator,
  loopsAround,
  nodesIn,
  operandsOf,
  type SyntaxNode,
  statementsIn,
} from "../../syntax/tree.js";
import { type Change, type Edit, edit, insert, replace } from "../edit.js";

const LONGEST_MOVED = 200;

export const removal = (node: SyntaxNode): Change => replace(node, node.parent?.kind === "block" ? "" : ";");

/** The edit that moves a statement beside another, or none if it would not compile there. */
function moved(
  rank: number,
  node: SyntaxNode,
  beside: "before" | "after",
  other: SyntaxNode | undefined,
  why?: Edit["why"],
): Edit[] {
  const fits =
    other &&
    other !== node &&
    other.parent?.kind === "block" &&
    fitsIn((beside === "before" ? scopeAt : scopeAfter)(other), node);
  const staysInLoop =
    nodesIn(node, "break", "continue").length === 0 || (other && loopsAround(other).length > 0);
  return fits && staysInLoop
    ? [{ ...edit("misplaced", rank, [removal(node), insert(beside, other, node.text)], why), isMove: true }]
    : [];
}

function* movesOf(node: SyntaxNode, siblings: SyntaxNode[]): Generator<Edit> {
  const place = siblings.indexOf(node);
  const loop = node.parent?.parent;
  if (loop && isSearchLoop(loop) && nodesIn(node).some(isPeek))
    for (const one of moved(2, node, "before", siblings[0], "takesFirst")) yield { ...one, at: loop };
  const recursive = siblings.slice(0, place).find((one) => callsOf(one, functionOf(node)).length > 0);
  if (marksIn(node).length > 0 && isOperator(node, "="))
    yield* moved(0.8, node, "before", recursive, "marksBeforeCall");
  const isTest = node.kind === "if";
  for (const by of [1, 2, 3]) yield* moved((isTest ? 1.7 : 3) + by / 3, node, "before", siblings[place - by]);
  for (const by of isTest ? [] : [1, 2]) yield* moved(3.2 + by / 3, node, "after", siblings[place + by]);
  if (place > 3) yield* moved(3.5, node, "before", siblings[0]);
  const outer = ancestorsOf(node).find((one) => one.kind !== "block");
  if (outer?.isStatement)
    for (const beside of ["before", "after"] as const) yield* moved(3.6, node, beside, outer);
  const [previous, next] = [siblings[place - 1], siblings.slice(place + 1).find(isLoop)];
  yield* moved(3.8, node, "after", statementsIn(previous?.body).at(-1));
  const isReset = /^(memset|fill|clear)$/.test(node.name);
  yield* moved(
    isReset ? 1.5 : 3.4,
    node,
    "before",
    statementsIn(next?.body)[0],
    isReset ? "resets" : undefined,
  );
}

export function* statementEdits(tree: SyntaxNode): Generator<Edit> {
  for (const block of nodesIn(tree, "block")) {
    for (const node of block.children.filter(
      ({ kind, type, isWritten }) =>
        isWritten && kind !== "declaration" && kind !== "empty" && (kind !== "other" || type !== ""),
    )) {
      const prints = nodesIn(node).some(isOutput);
      if (nodesIn(node, "call")[0]?.name === "sync_with_stdio")
        yield edit("mixed-streams", 1, removal(node), "unsynced");
      yield edit(
        "needless",
        prints ? 2 : node.kind === "call" || isLoop(node) ? 3.3 : 2.8,
        removal(node),
        prints ? "onlyAnswer" : undefined,
      );
      if (node.text.length < LONGEST_MOVED && !isLoop(node)) yield* movesOf(node, block.children);
      if (isLoop(node) && prints && block.parent && isLoop(block.parent))
        yield* moved(1.8, node, "after", block.parent, "printsOnce");
      for (const [a, b] of isOperator(node, ",") ? neighbours(operandsOf(node, ",")) : [])
        yield edit("needless", 3.5, replace(node, "", a.to, b.to));
    }
    // The statement after an `if` or a loop without braces may have been meant for its body.
    for (const [head, next] of neighbours(block.children)) {
      const { body } = head;
      if (
        !body ||
        body.kind === "block" ||
        head.children.at(-1) !== body ||
        next.kind === "declaration" ||
        !next.isWritten
      )
        continue;
      if (body.kind === "empty")
        yield edit(
          "empty-body",
          1,
          [replace(body, ` ${next.text}`), next.kind === "block" ? replace(next, "") : removal(next)],
          "emptyBody",
        );
      else
        yield {
          ...edit("misplaced", 2.6, [removal(next), insert("after", body, next.text)], "needsBraces"),
          isMove: true,
        };
    }
  }
  for (const node of nodesIn(tree, "if").filter(
    (one) => one.isWritten && one.children.at(-1) === one.body && one.body?.isWritten,
  ))
    if (
      node.body &&
      node.body.text.length < 2 * LONGEST_MOVED &&
      !nodesIn(node.condition).some((one) => isPeek(one) || isPop(one))
    )
      yield edit("needless-test", 4, replace(node, "", node.from, node.body.from));
  for (const node of outputsIn(tree).filter(({ parent }) => parent?.kind !== "block"))
    yield edit("needless", 3, removal(node));
}
