// Another number or character, and counting from 0 against counting from 1.
import { cellsIn, comparisonsIn, neighbours, pairsRead } from "../../syntax/idioms.js";
import { fitsIn, isAssigned, scopeAt, variablesIn } from "../../syntax/scope.js";
import {
  ancestorsOf,
  constantOf,
  functionOf,
  isInteger,
  isOperator,
  nodesIn,
  plainType,
  type SyntaxNode,
  statementOf,
} from "../../syntax/tree.js";
import { type Change, type Edit, edit, insert, replace } from "../edit.js";
import { isVisibleCharacter } from "./marks.js";
import { withBoundaryMoved } from "./operators.js";

/** The other number of directions. */
const OFTEN_MEANT: Record<number, number[]> = { 4: [8], 8: [4, 12] };
/** From here on a number may be a cap, or stand for infinity. */
const SMALLEST_CAP = 20;
/** Two equal constants within so many characters may be the same slip, for the row and for the column. */
const NEARBY = 80;

/** `node + by`, with a constant that is there already taken in. */
export function shifted(node: SyntaxNode, by: number): Change {
  const [left, right] = node.children;
  const [value, term] = [constantOf(node), isOperator(node, "+", "-") ? constantOf(right) : undefined];
  const plus = (sum: number) => (sum === 0 ? "" : ` ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}`);
  if (value !== undefined) return replace(node, String(value + by));
  if (term !== undefined && left)
    return replace(node, plus((node.name === "+" ? term : -term) + by), left.to, right?.to);
  return replace(node, node.text + plus(by));
}

const isTableEntry = (node: SyntaxNode) =>
  node.parent?.kind === "list" &&
  ancestorsOf(node).some(({ kind, type }) => kind === "variable" && /\[|vector/.test(type));

const constantsIn = (root: SyntaxNode) =>
  nodesIn(root, "number", "unary").filter(
    (node) =>
      node.isWritten &&
      node.isValue &&
      constantOf(node) !== undefined &&
      constantOf(node.parent) === undefined &&
      !isTableEntry(node),
  );

function* ofNumber(node: SyntaxNode, characters: string[]): Generator<Edit> {
  const value = constantOf(node) as number;
  const other = node.parent?.children.find((one) => one !== node);
  if (/^(true|false)$/.test(node.text)) return yield edit("constant", 2.5, replace(node, String(!value)));
  for (const to of new Set([value + 1, value - 1]))
    yield isOperator(node.parent, "+", "-") && node === node.parent?.children[1]
      ? edit("constant", 2.2, shifted(node.parent, (node.parent.name === "+" ? 1 : -1) * (to - value)))
      : edit("constant", 2, replace(node, String(to)));
  for (const to of isOperator(node.parent, "+", "-") ? [] : [0, -1, ...(OFTEN_MEANT[value] ?? [])])
    yield edit("constant", to > 0 ? 1.5 : 3.5, replace(node, String(to)));
  // A loop may stop before the end of the table of moves that it reads.
  const loop = node.parent?.parent;
  const tables =
    loop?.kind === "for" && loop.condition === node.parent && node.parent?.name === "<"
      ? variablesIn(loop.body)
      : [];
  for (const length of new Set(tables.map(({ type }) => Number(/\[(\d+)\]/.exec(type)?.[1]))))
    if (length > value && length < SMALLEST_CAP)
      yield edit("missing-move", 0.8, replace(node, String(length)), "allMoves");
  if (value >= SMALLEST_CAP)
    for (const times of [2, 1000])
      yield edit(
        "constant",
        times > 2 && isOperator(node.parent, "<", "<=", ">", ">=") ? 1.9 : 3,
        replace(node, String(Math.min(value * times, 1e9))),
      );
  if (other && plainType(other) === "char" && characters.includes(node.text))
    yield edit("constant", 1, replace(node, `'${node.text}'`), "digitIsCharacter");
  if (value > 1 && isOperator(node.parent, "<", "<=", ">", ">=", "=="))
    for (const one of scopeAt(node).values())
      if (isInteger(one)) yield edit("constant", 4, replace(node, one.name));
}

/** A loop or a test of bounds, moved as a whole from 0…n−1 to 1…n or back. */
function rebased(parts: SyntaxNode[], by: number): Change[] {
  const [from, upper] = by > 0 ? [0, ["<", ">="]] : [1, ["<=", ">"]];
  return parts.flatMap((part) => {
    const bound = part.children[1];
    if (part.kind === "for") {
      const start = constantsIn(part.children[0] as SyntaxNode)[0];
      return start && constantOf(start) === from && isOperator(part.condition, ...upper)
        ? [shifted(start, by), withBoundaryMoved(part.condition as SyntaxNode)]
        : [];
    }
    const value = constantOf(bound);
    return value !== undefined && value <= 1
      ? shifted(bound as SyntaxNode, by)
      : upper.includes(part.name)
        ? withBoundaryMoved(part)
        : [];
  });
}

function* ofIndexBase(tree: SyntaxNode): Generator<Edit> {
  const loops = nodesIn(tree, "for").filter(({ condition }) => condition?.isWritten);
  const tests = nodesIn(tree, "if", "return").map((one) =>
    comparisonsIn(one.condition ?? one).filter(({ name }) => /[<>]/.test(name)),
  );
  const groups = [
    ...loops.map((loop) => [loop]),
    ...neighbours(loops).filter(([a, b]) => b.to <= a.to),
    ...tests.filter(({ length }) => length > 1),
  ];
  // A board's sizes bound loops and moves. To shift them would make up for a fault there, and not fix it.
  const bounds = nodesIn(tree, "binary").flatMap((node) =>
    /^[<>]=?$/.test(node.name) && isInteger(node.children[1] ?? node) ? node.children.slice(1) : [],
  );
  const isSize = (one: SyntaxNode) => bounds.some(({ name, text }) => name === one.name && text === one.text);
  const read = pairsRead(tree).filter(
    (pair) => statementOf(pair[0]) === statementOf(pair[1]) && !pair.some(isSize),
  );
  // A loop that a macro begins has only its bound to change.
  const inMacros = bounds.filter(({ isWritten, parent }) => isWritten && !parent?.isWritten);
  for (const by of [1, -1]) {
    for (const group of groups)
      if (rebased(group, by).length > 1) yield edit("counting", 2.5, rebased(group, by), "counting");
    for (const group of [...inMacros.map((one) => [one]), ...neighbours(inMacros)])
      yield edit(
        "off-by-one",
        1.5,
        group.map((one) => shifted(one, by)),
      );
    const sign = by > 0 ? "++" : "--";
    // Of four numbers that one statement reads, the first two are the start and the last two the goal.
    const bothEnds = read.flatMap((pair, place) =>
      read[place + 2] && statementOf(pair[0]) === statementOf(read[place + 2]?.[0] as SyntaxNode)
        ? [[...pair, ...(read[place + 2] ?? [])]]
        : [],
    );
    for (const group of [...read, ...bothEnds])
      yield edit(
        "counting",
        2.4,
        insert(
          "after",
          statementOf(group[0] as SyntaxNode) as SyntaxNode,
          `${group.map(({ text }) => text + sign).join(", ")};`,
        ),
        "counting",
      );
    for (const { indices } of cellsIn(tree))
      yield edit(
        "counting",
        3.5,
        indices.map((index) => shifted(index, by)),
        "counting",
      );
    yield* offByOne(tree, by);
  }
}

/** One more or one less, for an integer that is a bound, or that is stored, returned, passed or printed. */
function* offByOne(tree: SyntaxNode, by: number): Generator<Edit> {
  for (const node of nodesIn(tree).filter(
    (one) =>
      one.isWritten && one.isValue && isInteger(one) && constantOf(one) === undefined && !isAssigned(one),
  )) {
    const { parent } = node;
    const isWhole =
      ["variable", "return", "call", "list"].includes(parent?.kind ?? "") || isOperator(parent, "=", "<<");
    const isBound = isOperator(parent, "<", "<=", ">", ">=", "==") && parent?.children[1] === node;
    if (
      (isWhole || isBound) &&
      (node.kind !== "binary" || isOperator(node, "+", "-", "*")) &&
      node.kind !== "conditional" &&
      node.name !== "sizeof"
    )
      yield edit("off-by-one", isWhole ? 3 : 4, shifted(node, by));
  }
}

/** `characters` are those of the problem's maps. */
export function* constantEdits(tree: SyntaxNode, characters: string[]): Generator<Edit> {
  const constants = constantsIn(tree).filter(functionOf);
  for (const node of constants) yield* ofNumber(node, characters);
  for (const pair of neighbours(constants).filter(
    ([a, b]) => constantOf(a) === constantOf(b) && b.from - a.to < NEARBY,
  )) {
    for (const by of [1, -1])
      yield edit(
        "constant",
        2.3,
        pair.map((node) => shifted(node, by)),
      );
    for (const read of statementOf(pair[0]) === statementOf(pair[1]) ? pairsRead(tree) : [])
      if (fitsIn(scopeAt(pair[0]), ...read))
        yield edit("constant", 3, [replace(pair[0], read[0].text), replace(pair[1], read[1].text)]);
  }
  const letters = nodesIn(tree, "character").filter((node) => node.isWritten && isVisibleCharacter(node));
  for (const node of letters) {
    const [own, { parent }] = [String.fromCharCode(node.value ?? 0), node];
    const others = characters.filter((one) => one !== own).map((one) => `'${one}'`);
    // A digit is also tried without its quotes, as a number.
    for (const other of /\d/.test(own) ? [...others, own] : others) {
      yield edit("constant", 3, replace(node, other));
      if (parent?.name === "==")
        yield edit(
          "constant",
          2,
          replace(parent, `!= ${other}`, parent.from + parent.text.lastIndexOf("==")),
        );
    }
  }
  // Two characters are exchanged, which follow each other or have one between them.
  for (const [a, b] of [
    ...neighbours(letters),
    ...neighbours(letters.filter((_, place) => place % 2)),
    ...neighbours(letters.filter((_, place) => place % 2 === 0)),
  ])
    yield edit("constant", 3, [replace(a, b.text), replace(b, a.text)]);
  for (const node of nodesIn(tree, "call").filter(({ name }) => name === "memset")) {
    const [array, , size] = node.children;
    if (array && size) yield edit("short-fill", 1, replace(size, `sizeof(${array.text})`), "fillsBytes");
  }
  yield* ofIndexBase(tree);
}
