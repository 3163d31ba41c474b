// What is read and printed, and how it is spelt.

import { cellsIn, outputsIn, printing, returnFrom, searchLoopsIn } from "../../syntax/idioms.js";
import { isOutput, isRead } from "../../syntax/scope.js";
import {
  functionOf,
  isInteger,
  isOperator,
  loopsAround,
  nodesIn,
  operandsOf,
  type SyntaxNode,
  statementOf,
  textOf,
} from "../../syntax/tree.js";
import { certain, type Edit, edit, insert, replace, replaceText } from "../edit.js";
import { removal } from "./statements.js";

/** A conversion in the format of a printf. */
const CONVERSION = /%-?\d*l*[dsc]/g;

function* ofLiteral(node: SyntaxNode, lines: string[]): Generator<Edit> {
  const own = node.text.slice(1, -1);
  const as = (rank: number, text: string) =>
    edit("wrong-text", rank, replace(node, `"${text}"`), "exactText");
  const [, body = "", ending = ""] = /^(.*?)((?:\\n)*)$/s.exec(own) ?? [];
  for (const text of [
    `${body} ${ending}`,
    `${own}\\n`,
    body,
    `${body.replace(/[ ,]+$/, "")}${ending}`,
    `${body.replace(/[,;]\s*$/, " ")}${ending}`,
    ...(own.includes("%") ? [] : [" ", "\\n"]),
  ])
    yield as(text === `${own}\\n` && loopsAround(node).length < 2 ? 2.4 : 2.6, text);
  const places = body.match(CONVERSION) ?? [];
  for (const line of lines) {
    const parts = line.split("#");
    const filled =
      parts.length === places.length + 1
        ? [parts.map((part, place) => part + (places[place] ?? "")).join("")]
        : [];
    for (const text of places.length > 0 ? filled : parts.filter(Boolean)) yield as(2.5, text + ending);
  }
  if (places.length === 0 && /[a-z]{2}/i.test(body)) yield as(3, "");
}

function* ofOutput(statement: SyntaxNode, lines: string[]): Generator<Edit> {
  const parts = operandsOf(statement, "<<").slice(1);
  const end = statement.from + textOf(statement).length;
  if (parts.length > 0)
    for (const text of loopsAround(statement).length > 1 ? ['" "', '"\\n"'] : ['"\\n"', '" "'])
      yield edit("missing-separator", 2, replace(statement, ` << ${text}`, end, end), "exactText");
  const addresses = (statement.name === "printf" ? statement.children : []).filter(
    (one) => isOperator(one, "&") && one.children.every(isInteger),
  );
  if (addresses.length > 0)
    yield certain(
      edit(
        "printed-address",
        0.5,
        addresses.map((one) => replace(statement, "", one.from, one.from + 1)),
        "printsAddress",
      ),
    );
  for (const [place, part] of parts.entries())
    if (place > 0 && parts.every(({ isWritten }) => isWritten))
      yield edit("extra-output", 3, replace(statement, "", parts[place - 1]?.to, part.to));
  for (const node of nodesIn(statement, "string").filter(
    ({ isWritten, text }) => isWritten && text.startsWith('"'),
  ))
    yield* ofLiteral(node, lines);
  for (const node of nodesIn(statement, "character").filter(({ isWritten }) => isWritten))
    for (const text of ["' '", "'\\n'"]) yield edit("wrong-text", 2.6, replace(node, text), "exactText");
  if (statement.parent?.kind === "block" || statement.parent?.kind === "if")
    for (const text of [
      returnFrom(statement),
      ...(loopsAround(statement).length > 0 ? ["break;", "continue;"] : []),
    ])
      yield edit("missing-stop", 3, insert("after", statement, text), "stops");
}

function* missingOutput(tree: SyntaxNode, lines: string[]): Generator<Edit> {
  const outputs = outputsIn(tree);
  const print = (text: string) => printing(tree, text);
  for (const loop of new Set(outputs.flatMap((one) => loopsAround(one).slice(0, 1))))
    yield edit("missing-separator", 2.5, insert("after", loop, print("")), "exactText");
  for (const text of lines.filter((line) => !line.includes("#")))
    for (const loop of searchLoopsIn(tree))
      yield edit("missing-output", 2.5, insert("after", loop, print(text)), "noWay");
  for (const statement of outputs.filter((one) => nodesIn(one, "string").length > 0))
    for (const text of ["0", "\\n0"])
      yield edit("missing-output", 3, insert("after", statement, print(text)));
}

function* ofInput(tree: SyntaxNode): Generator<Edit> {
  // A row of the map is read to its second place in place of its first, or the other way round.
  for (const row of nodesIn(tree, "subscript").filter(
    (node) => /^char\[/.test(node.type) && isRead(node) && node.parent?.name === "scanf",
  ))
    yield edit("counting", 1.5, replace(row, `${row.text} + 1`), "counting");
  for (const row of nodesIn(tree, "binary").filter(
    ({ type, parent }) => type === "char *" && parent?.name === "scanf",
  ))
    yield edit("counting", 1.5, replace(row, row.children[0]?.text ?? ""), "counting");
  for (const call of nodesIn(tree, "call").filter(({ name, isWritten }) => name === "scanf" && isWritten)) {
    const [format, ...targets] = call.children;
    if (format?.text.includes("%d") && cellsIn(call).length > 0)
      yield edit("row-as-number", 1, replaceText(format, "%d", "%1d"), "readsDigits");
    if (format?.text.includes("%c"))
      yield edit("line-end-as-square", 1, replaceText(format, "%c", " %c"), "skipsLineEnds");
    if (call.parent?.condition === call)
      yield edit("reads-past-end", 1, replace(call, " != EOF", call.to, call.to), "endOfInput");
    const values = targets.filter(({ isValue }) => isValue);
    if (values.length > 0)
      yield edit(
        "no-address",
        0.5,
        values.map((one) => replace(call, "&", one.from, one.from)),
      );
  }
  for (const call of nodesIn(tree, "call").filter(
    ({ name, isWritten, children }) => isWritten && /^(getchar|get)$/.test(name) && children.length < 2,
  )) {
    const [statement, loop] = [statementOf(call) as SyntaxNode, loopsAround(call)[0]];
    if (loop?.kind === "for" && !call.isStatement)
      yield edit("line-end-as-square", 1.5, insert("before", loop, `${call.text};`), "readsLineEnds");
    if (loop && !call.isStatement && statement.kind !== "declaration")
      yield edit(
        "line-end-as-square",
        1.6,
        insert("before", statement, call.object ? `${call.object.text} >> std::ws;` : 'scanf(" ");'),
        "readsLineEnds",
      );
  }
  for (const { node } of cellsIn(tree).filter(
    ({ node }) => isRead(node) && node.type === "int" && node.parent?.isStatement && functionOf(node),
  )) {
    const statement = statementOf(node) as SyntaxNode;
    if (!isOutput(statement) && statement.children[0]?.kind === "name")
      yield edit(
        "row-as-number",
        1,
        replace(
          statement,
          `{ char digit; ${statement.children[0].text} >> digit; ${node.text} = digit - '0'; }`,
        ),
        "readsDigits",
      );
  }
}

/** `lines` are those of the expected outputs that have letters or are -1, with # for each number. */
export function* inputAndOutputEdits(tree: SyntaxNode, lines: string[]): Generator<Edit> {
  for (const statement of outputsIn(tree)) yield* ofOutput(statement, lines);
  const words = lines.join(" ").toLowerCase();
  // A string with a word that no expected output has is a prompt or debugging output.
  const isForeign = ({ text }: SyntaxNode) =>
    (
      text
        .replace(CONVERSION, "")
        .replace(/\\./g, "")
        .toLowerCase()
        .match(/[a-z]+|[^\0-~]/g) ?? []
    ).some((word) => !words.includes(word));
  const foreign = outputsIn(tree).filter((one) => nodesIn(one, "string").some(isForeign));
  if (foreign.length > 0) yield edit("extra-output", 1.2, foreign.map(removal), "onlyAnswer");
  yield* missingOutput(tree, lines);
  yield* ofInput(tree);
}
