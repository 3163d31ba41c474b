// What one query leaves behind for the next.
import {
  callsOf,
  distinctBy,
  marksIn,
  recursionsIn,
  searchFunctionsIn,
  searchLoopsIn,
} from "../../syntax/idioms.js";
import { isAssigned, isRead, rootOf, scopeAt } from "../../syntax/scope.js";
import {
  constantOf,
  functionOf,
  isScalar,
  isWithin,
  loopsAround,
  nodesIn,
  type SyntaxNode,
  statementOf,
  statementsIn,
} from "../../syntax/tree.js";
import { type Edit, edit, insert } from "../edit.js";

/** The likeliest first. */
function resetsOf(variable: SyntaxNode, tree: SyntaxNode): string[] {
  const { name, type, children } = variable;
  const fills = nodesIn(tree, "call")
    .filter((call) => call.name === "memset" && rootOf(call.children[0]) === variable)
    .flatMap(({ children }) => children[1]?.text ?? []);
  if (/^(std::)?(\w*queue|stack)</.test(type) && !type.endsWith("]"))
    return [`while (!${name}.empty()) ${name}.pop();`];
  if (/^(std::)?(deque|vector|list|\w*(set|map|string))\b/.test(type) && !type.endsWith("]"))
    return [`${name}.clear();`];
  if (/^[\w ]+\[/.test(type))
    return [...new Set([...fills, "0", "-1", "0x3f"])].map(
      (byte) => `memset(${name}, ${byte}, sizeof(${name}));`,
    );
  const first = children[0] && constantOf(children[0]) !== undefined ? [children[0].text] : [];
  return isScalar(variable)
    ? [...new Set([...first, /bool/i.test(type) ? "false" : "0", "1e9"])].map(
        (value) => `${name} = ${value};`,
      )
    : [];
}

export function* resetEdits(tree: SyntaxNode): Generator<Edit> {
  const searches = [...searchLoopsIn(tree), ...recursionsIn(tree).flatMap(([call]) => call ?? [])];
  const calls = searches.flatMap((search) =>
    callsOf(tree, functionOf(search)).filter((call) => functionOf(call) !== functionOf(search)),
  );
  // A reset goes first in the search's own function or in the outermost loop round it, or just before a call of the search.
  const repeatedBodies = [
    ...searchLoopsIn(tree).map((loop) =>
      functionOf(loop)?.name === "main" ? undefined : functionOf(loop)?.body,
    ),
    ...[...searches, ...calls].map((node) => loopsAround(node).at(-1)?.body),
  ];
  const places = [...repeatedBodies.map((body) => statementsIn(body)[0]), ...calls.map(statementOf)];
  const changed = nodesIn(tree).filter(
    (node) => (isAssigned(node) && !isRead(node)) || node.parent?.object === node,
  );
  for (const place of distinctBy(places, (one) => one)) {
    const entries = place && callsOf(tree, functionOf(place));
    const isRepeated =
      (entries?.length ?? 0) > 1 ||
      [place, ...(entries ?? [])].some((node) => node && loopsAround(node).length > 0) ||
      calls.indexOf(place as SyntaxNode) > 0;
    if (!place || !isRepeated || searches.some((search) => isWithin(place, search))) continue;
    const variables = [...scopeAt(place).values()].filter(
      (one) =>
        changed.some((node) => rootOf(node) === one) &&
        one.parent?.kind !== "function" &&
        one.parent?.parent?.kind !== "for",
    );
    for (const variable of variables)
      for (const [order, text] of resetsOf(variable, tree).entries())
        yield edit("missing-reset", 1.8 + order, insert("before", place, text), "resets");
  }
}

/** An array that is never filled holds 0, which is also a distance. */
export function* missingFills(tree: SyntaxNode): Generator<Edit> {
  for (const { array } of distinctBy(marksIn(tree), ({ array }) => array.text)) {
    const variable = array.declaration;
    const uses = nodesIn(tree, "name").filter(({ declaration }) => declaration === variable);
    if (
      !variable ||
      !/^(int|long|short)[\w ]*\[/.test(variable.type) ||
      uses.some(({ parent }) => parent?.name === "memset")
    )
      continue;
    const isBefore = (one: SyntaxNode) =>
      uses.some((use) => isWithin(use, one)) ||
      searchFunctionsIn(tree).some((fn) => callsOf(one, fn).length > 0);
    const first = statementsIn(nodesIn(tree, "function").find(({ name }) => name === "main")?.body).find(
      isBefore,
    );
    for (const byte of first ? ["-1", "0x3f"] : [])
      yield edit(
        "missing-fill",
        2,
        insert("before", first as SyntaxNode, `memset(${array.text}, ${byte}, sizeof(${array.text}));`),
        "fills",
      );
  }
}
