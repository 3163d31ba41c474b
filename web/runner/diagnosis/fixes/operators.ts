// Another operator, or one test fewer.
import { cellsIn, comparisonsIn, neighbours } from "../../syntax/idioms.js";
import {
  COMPARISONS,
  functionOf,
  isInteger,
  isOperator,
  isScalar,
  loopsAround,
  nodesIn,
  operandsOf,
  type SyntaxNode,
} from "../../syntax/tree.js";
import { type Change, certain, type Edit, edit, replace, replaceText } from "../edit.js";

const BOUNDARY_MOVED: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const OTHER_COMPARISONS: Record<string, string[]> = {
  "<": [">", ">="],
  "<=": [">=", ">"],
  ">": ["<", "<=", "!="],
  ">=": ["<=", "<"],
  "==": ["!=", "<=", ">="],
  "!=": ["==", ">"],
};
const OTHER_CALLS = new Map([
  ["min", "max"],
  ["max", "min"],
  ["back", "front"],
  ["push_front", "push_back"],
  ["pop_back", "pop_front"],
]);

/** Replaces a binary operator, which may be spelt `and` or `or`. */
function withSign(node: SyntaxNode, sign: string): Change {
  const word = { "&&": "and", "||": "or" }[node.name];
  const start = node.children[0]?.to ?? node.from;
  return replaceText(
    node,
    node.text.includes(node.name, start - node.from) ? node.name : (word ?? node.name),
    sign,
    start,
  );
}

export const withBoundaryMoved = (node: SyntaxNode): Change =>
  withSign(node, BOUNDARY_MOVED[node.name] ?? node.name);

function* ofComparisons(tree: SyntaxNode): Generator<Edit> {
  const all = comparisonsIn(tree).filter(({ children }) => children.every(isScalar));
  const why = ({ name }: SyntaxNode) => (name.includes("=") ? "takesBoundary" : "missesBoundary");
  for (const node of all) {
    if (BOUNDARY_MOVED[node.name]) yield edit("comparison", 1, withBoundaryMoved(node), why(node));
    for (const sign of OTHER_COMPARISONS[node.name] ?? [])
      yield edit("comparison", sign === "!=" || sign === "==" ? 3 : 4, withSign(node, sign));
    if (node.isStatement && node.name === "==")
      yield certain(edit("assignment", 1, withSign(node, "="), "assigns"));
  }
  // What is wrong for the rows is often wrong for the columns too.
  for (const sign of Object.keys(BOUNDARY_MOVED)) {
    const same = all.filter(({ name, children }) => name === sign && children.every(isInteger));
    for (const pair of neighbours(same).filter(([a, b]) => b.from - a.to < 120))
      yield edit("comparison", 1.5, pair.map(withBoundaryMoved), why(pair[0]));
  }
}

function* ofChain(chain: SyntaxNode): Generator<Edit> {
  // The operators of the chain itself, and not those within its operands.
  const links = nodesIn(chain, "binary").filter(
    (node) =>
      node === chain ||
      (isOperator(node, "&&", "||") &&
        operandsOf(chain, "&&", "||").every((part) => !nodesIn(part).includes(node))),
  );
  for (const [from, to] of [
    ["&&", "||"],
    ["||", "&&"],
  ] as const) {
    const own = links.filter(({ name }) => name === from);
    for (const group of own.length > 1 ? [own, ...own.map((one) => [one])] : own.map((one) => [one]))
      yield edit(
        "junction",
        2,
        group.map((one) => withSign(one, to)),
        from === "&&" ? "needsBoth" : "needsEither",
      );
  }
  const parts = operandsOf(chain, chain.name);
  for (const [place, part] of parts.entries()) {
    const [before, after] = [parts[place - 1], parts[place + 1]];
    yield edit(
      "needless-test",
      3.5,
      replace(chain, "", before?.to ?? part.from, before ? part.to : after?.from),
    );
  }
  // The tests that read the board go last, after those that keep the indices on it.
  const [reads, rest] = [true, false].map((wanted) =>
    parts.filter((part) => cellsIn(part).length > 0 === wanted),
  ) as [SyntaxNode[], SyntaxNode[]];
  if (reads.length > 0 && rest.some(({ from }) => from > (reads[0]?.from ?? 0)))
    yield edit(
      "late-test",
      0.5,
      replace(chain, [...rest, ...reads].map(({ text }) => text).join(` ${chain.name} `)),
      "boundsFirst",
    );
}

function* ofChains(tree: SyntaxNode): Generator<Edit> {
  for (const node of nodesIn(tree, "binary"))
    if (node.isWritten && isOperator(node, "&&", "||") && !isOperator(node.parent, "&&", "||"))
      yield* ofChain(node);
}

export function* operatorEdits(tree: SyntaxNode): Generator<Edit> {
  yield* ofComparisons(tree);
  yield* ofChains(tree);
  for (const node of nodesIn(tree).filter(({ isWritten }) => isWritten)) {
    const { kind, name, parent, condition, children } = node;
    const [operand] = children;

    if (kind === "binary" && /^[-+]=?$/.test(name) && isInteger(node))
      yield edit(
        "operator",
        4,
        withSign(
          node,
          name.replace(/[-+]/, (sign) => (sign === "+" ? "-" : "+")),
        ),
      );
    if (kind === "binary" && /^[-+]=$/.test(name))
      yield edit("operator", 3, withSign(node, "="), name === "+=" ? "pilesUp" : undefined);

    if (isOperator(node, "!")) yield edit("negation", 3, replace(node, "", node.from, operand?.from));
    if (isOperator(node, "++", "--") && operand && node.isValue && parent?.kind !== "for")
      yield edit(
        "operator",
        3,
        replace(node, node.from === operand.from ? name + operand.text : operand.text + name),
      );
    if (kind === "if" && condition && isScalar(condition) && !isOperator(condition, "!", ...COMPARISONS))
      yield edit(
        "negation",
        4,
        replace(condition, condition.kind === "binary" ? `!(${condition.text})` : `!${condition.text}`),
      );
    const otherCall = kind === "call" && OTHER_CALLS.get(name);
    if (otherCall && (!node.object || /^(std::)?(deque|list|queue)</.test(node.object.type)))
      yield edit("call", 3, replaceText(node, name, otherCall, node.object?.to));
    if (kind === "break") yield edit("jump", 1, replaceText(node, "break", "continue"), "breaks");
    if (kind === "continue") yield edit("jump", 5, replaceText(node, "continue", "break"));
    if (kind === "return" && loopsAround(node).length > 0) {
      yield edit("jump", 2.5, replace(node, "continue;"), "returns");
      yield edit("jump", 3.5, replace(node, "break;"), "returns");
    }
  }
  // Where each direction is written out, each has the same slip.
  const late = [...ofChains(tree)].filter(({ id }) => id === "late-test");
  if (late.length > 1)
    yield edit(
      "late-test",
      0.4,
      late.flatMap(({ changes }) => changes),
      "boundsFirst",
    );
  for (const { condition } of nodesIn(tree, "if", "while")) {
    const assignments = nodesIn(condition, "binary").filter(({ name }) => name === "=");
    if (assignments.length > 0)
      yield {
        ...edit(
          "assignment",
          0.8,
          assignments.map((one) => withSign(one, "==")),
          "compares",
        ),
        // A test may rightly store what it has worked out, and then mostly has parentheses round that.
        isCertain: assignments.every(
          ({ parent, children: [, value] }) =>
            parent?.kind !== "parentheses" && nodesIn(value, "call", "binary").length === 0,
        ),
      };
  }
  for (const node of nodesIn(tree, "return").filter((one) => functionOf(one)?.name === "main"))
    for (const value of node.children) yield edit("exit-status", 0.8, replace(value, "0"));
  const newest = nodesIn(tree, "call").filter(
    ({ name, object }) => /^(back|pop_back)$/.test(name) && /deque|list/.test(object?.type ?? ""),
  );
  if (newest.length > 1)
    yield edit(
      "depth-first",
      1,
      newest.map((call) => replaceText(call, "back", "front", call.object?.to)),
      "oldestFirst",
    );
}
