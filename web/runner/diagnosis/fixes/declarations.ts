// A larger array, a wider type, or a declaration that should not be there. No switch can hold these, so each is compiled alone.
import { callsOf } from "../../syntax/idioms.js";
import { isAssigned, isRead, rootOf, scopeAt } from "../../syntax/scope.js";
import { functionOf, isOperator, isScalar, nodesIn, type SyntaxNode } from "../../syntax/tree.js";
import { type Change, type Edit, edit, insert, replace, replaceText } from "../edit.js";
import { removal } from "./statements.js";

/** The lengths in a declarator's brackets. */
export function lengthsOf(variable: SyntaxNode): Change[] {
  const start = (variable.nameAt ?? 0) + variable.name.length;
  const brackets = /^(\s*\[[^\]]*\])*/.exec(variable.text.slice(start - variable.from))?.[0] ?? "";
  return Array.from(brackets.matchAll(/(?<=\[)[^\]]*/g), ({ 0: text, index }) =>
    replace(variable, text, start + index, start + index + text.length),
  );
}

/** Every array with a length that is written as this one, as they were all meant for the same board. */
export function enlarged(
  tree: SyntaxNode,
  variable: SyntaxNode,
  axes: number[],
  length: (old: string) => string,
): Edit {
  const own = lengthsOf(variable);
  const isAlike = (other: SyntaxNode) =>
    other !== variable && (other.parent?.kind === "function" || lengthsOf(other).length === own.length);
  const all = [variable, ...nodesIn(tree, "variable", "field").filter(isAlike)].flatMap(lengthsOf);
  const texts = own.filter((_, at) => axes.includes(at)).map(({ text }) => text);
  return edit(
    "array-too-small",
    1,
    all
      .filter((one) => texts.includes(one.text) && one.text)
      .map((one) => ({ ...one, text: length(one.text) })),
  );
}

/** A local variable hides an outer one that needs its value. The declaration loses that name, or becomes an assignment. */
function* withoutShadowing(tree: SyntaxNode, variable: SyntaxNode): Generator<Edit> {
  const { parent } = variable;
  if (parent?.kind !== "declaration" || parent.parent?.kind !== "block") return;
  const outer = scopeAt(parent);
  const hidden = outer.get(variable.name);
  // One edit deals with all the names of a declaration.
  if (!hidden || !isScalar(hidden) || variable !== parent.children.find(({ name }) => outer.has(name)))
    return;
  const uses = nodesIn(tree, "name").filter(({ declaration }) => declaration === hidden);
  const isSetGlobal = !functionOf(hidden) && uses.some((use) => isAssigned(use) || isRead(use));
  if (isSetGlobal || uses.length === 0) return;
  const kept = parent.children
    .filter(({ name }) => !outer.has(name))
    .map((one) => one.text.slice((one.nameAt ?? 0) - one.from));
  const first = parent.children[0]?.nameAt;
  const hasValues = parent.children.every(({ children }) => children.length > 0);
  yield edit(
    "hidden-variable",
    1,
    kept.length > 0
      ? replace(parent, `${kept.join(", ")};`, first)
      : hasValues
        ? replace(parent, "", parent.from, first)
        : removal(parent),
    "hides",
  );
}

export function* declarationEdits(tree: SyntaxNode, isSlow: boolean): Generator<Edit> {
  const copied = nodesIn(tree, "function").flatMap(({ children }) =>
    children.filter(
      ({ kind, type, name }) => kind === "variable" && name && /^(std::)?vector<.*>$/.test(type),
    ),
  );
  if (isSlow && copied.length > 0)
    yield edit(
      "copied",
      1,
      copied.map((one) => replace(one, "&", one.nameAt, one.nameAt)),
      "byReference",
    );
  const variables = nodesIn(tree, "variable").filter(({ isWritten }) => isWritten);
  for (const variable of variables) {
    const { type, nameAt = 0 } = variable;
    if (/^(std::)?stack</.test(type) && variable.text.includes("stack")) {
      const tops = nodesIn(tree, "call").filter(
        (call) => call.name === "top" && rootOf(call.object) === variable,
      );
      const changes = [
        replaceText(variable, "stack", "queue"),
        ...tops.map((call) => replaceText(call, "top", "front", call.object?.to)),
      ];
      yield edit("depth-first", 1, changes, "oldestFirst");
    }
    const holdsSum = nodesIn(tree, "binary").some(
      ({ name, children: [left, right] }) =>
        name === "=" &&
        rootOf(left) === variable &&
        isOperator(right, "+") &&
        nodesIn(right, "character").length === 0,
    );
    const narrow = /\b(?:(?:un)?signed +)?(char|bool|short(?: +int)?)\b/.exec(
      variable.text.slice(0, nameAt - variable.from),
    )?.[0];
    if (!isSlow && narrow && holdsSum)
      yield edit("narrow-type", 1, replaceText(variable, narrow, "int"), "needsRoom");
    yield* withoutShadowing(tree, variable);
  }
}

/** A function that returns nothing is made void, if its result is never used; and otherwise returns at its end. */
export function returnEdits(tree: SyntaxNode, fn: SyntaxNode): Edit[] {
  const heads = [fn, ...nodesIn(tree, "function").filter((one) => one !== fn && one.name === fn.name)];
  const isUsed = !callsOf(tree, fn).every(({ isStatement }) => isStatement);
  if (!isUsed && nodesIn(fn, "return").length === 0)
    return [
      edit(
        "no-return",
        1,
        heads.map((head) => replace(head, "void ", head.from, head.nameAt)),
      ),
    ];
  const values = fn.type.startsWith("bool") ? ["false", "true"] : ["0", "-1", "1"];
  const last = fn.body?.children.at(-1);
  return last
    ? values
        .slice(0, isUsed ? undefined : 1)
        .map((value) => ({ ...edit("no-return", 1, insert("after", last, `return ${value};`)), at: fn }))
    : [];
}
