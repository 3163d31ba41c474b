// A flood that sets out from one corner, where it should from every open square of the edge.
import { callsOf, cellsIn, searchFunctionsIn } from "../../syntax/idioms.js";
import { fitsIn, isRead, scopeAt } from "../../syntax/scope.js";
import { constantOf, functionOf, isInteger, nodesIn, type SyntaxNode, textOf } from "../../syntax/tree.js";
import { applied, type Edit, edit, replace } from "../edit.js";

export function* floodFromEdge(tree: SyntaxNode): Generator<Edit> {
  // The first integer that is read from the input is taken for the board's side, and the first array for its map.
  const side = nodesIn(tree, "name").find((node) => isInteger(node) && isRead(node));
  const map = cellsIn(tree).find(({ node }) => isRead(node))?.array;
  const calls = searchFunctionsIn(tree).flatMap((fn) =>
    callsOf(tree, fn).filter((call) => functionOf(call) !== fn && call.isStatement),
  );
  const [call] = calls;
  const [row, col] = call?.children ?? [];
  if (!call || !row || !col || !side || !map || !fitsIn(scopeAt(call), side, map)) return;
  // Every flood must set out from a fixed square, such as a corner.
  if (
    calls.some(({ children }) =>
      children.slice(0, 2).some((one) => constantOf(one) === undefined && one.text !== side.text),
    )
  )
    return;
  const flood = applied(textOf(call), [replace(row, "row"), replace(col, "col")], call.from);
  for (const [first, last] of [
    ["1", side.text],
    ["0", `${side.text} - 1`],
  ]) {
    const loop = (name: string) => `for (int ${name} = ${first}; ${name} <= ${last}; ${name}++)`;
    const onEdge = ["row", "col"]
      .flatMap((name) => [`${name} == ${first}`, `${name} == ${last}`])
      .join(" || ");
    yield edit(
      "one-flood",
      2,
      replace(call, `${loop("row")} ${loop("col")} if ((${onEdge}) && ${map.text}[row][col] == 0) ${flood};`),
      "floodsFromEdge",
    );
  }
}
