// A table of moves that is not the piece's.
import type { Piece } from "../../../model/piece.js";
import { comparisonsIn, neighbours } from "../../syntax/idioms.js";
import { rootOf, variablesIn } from "../../syntax/scope.js";
import { constantOf, isLoop, nodesIn, type SyntaxNode } from "../../syntax/tree.js";
import { type Change, type Edit, edit, replace, replaceText } from "../edit.js";

interface MoveTable {
  variables: SyntaxNode[];
  entries: [row: SyntaxNode, col: SyntaxNode][];
}

export interface TableFault {
  edit: Edit;
  /** The moves that the table lacks, and its entries that are no moves or stand twice. */
  missing: string[];
  wrong: string[];
}

/** A table that lacks more than this share of the moves is taken to be for something else. */
const MOST_MISSING = 0.7;

function numbersOf(variable: SyntaxNode): SyntaxNode[] {
  const leaves = (node: SyntaxNode): SyntaxNode[] =>
    constantOf(node) === undefined && node.children.length > 0 ? node.children.flatMap(leaves) : [node];
  const all = variable.children.flatMap(leaves);
  return /\[|vector|array/.test(variable.type) &&
    all.length >= 4 &&
    all.every((one) => one.isWritten && constantOf(one) !== undefined)
    ? all
    : [];
}

const hasAxesAsRows = ({ type }: SyntaxNode) => /^[^[]*\[2\]\[/.test(type);

/** A table is two flat arrays, as `dx` and `dy`; or one array with the two axes as its rows; or one with a pair for each move. */
function tablesIn(tree: SyntaxNode): MoveTable[] {
  const variables = nodesIn(tree, "variable").filter((one) => numbersOf(one).length > 0);
  const table = (variables: SyntaxNode[], rows: SyntaxNode[], cols: SyntaxNode[]): MoveTable[] =>
    rows.length === cols.length
      ? [{ variables, entries: rows.map((row, place) => [row, cols[place] as SyntaxNode]) }]
      : [];
  const isFlat = ({ type }: SyntaxNode) =>
    /^[\w ]*(int|short|long|char) ?\[\d*\]$|vector<(int|long long)>$/.test(type) &&
    !/vector.*vector/.test(type);
  return [
    ...neighbours(variables.filter(isFlat)).flatMap(([a, b]) => table([a, b], numbersOf(a), numbersOf(b))),
    ...variables
      .filter((one) => !isFlat(one))
      .flatMap((one) => {
        const all = numbersOf(one);
        return hasAxesAsRows(one)
          ? table([one], all.slice(0, all.length / 2), all.slice(all.length / 2))
          : table(
              [one],
              all.filter((_, place) => place % 2 === 0),
              all.filter((_, place) => place % 2),
            );
      }),
  ];
}

/** Adds entries, or takes them from the end, and changes the length in the declarations and in the loops over them. */
function resized(
  { variables, entries }: MoveTable,
  tree: SyntaxNode,
  added: number[][],
  dropped: number,
): Change[] {
  const [length, by] = [entries.length, added.length - dropped];
  const [[lastRow, lastCol], [keptRow, keptCol]] = [entries.at(-1), entries.at(-1 - dropped)] as [
    MoveTable["entries"][0],
    MoveTable["entries"][0],
  ];
  const [first, second] = variables as [SyntaxNode, SyntaxNode?];
  const isBraced = lastCol.parent?.isWritten && lastCol.parent.children.length === 2;
  const isByAxis = second !== undefined || hasAxesAsRows(first);
  const ends = isByAxis
    ? [
        [keptRow, lastRow],
        [keptCol, lastCol],
      ]
    : [isBraced ? [keptCol.parent, lastCol.parent] : [keptCol, lastCol]];
  const textOf = (move: number[], axis: number) =>
    isByAxis ? move[axis] : isBraced ? `{${move.join(", ")}}` : move.join(", ");
  const loops = nodesIn(tree).filter((node) => isLoop(node) && variablesIn(node.body).includes(first));
  // A bound may differ from the length by one, as in `i <= 7`.
  const bounds = loops
    .flatMap((loop) => comparisonsIn(loop.condition))
    .flatMap(({ children }) => children.filter((one) => Math.abs(Number(constantOf(one)) - length) <= 1));
  const lengths = variables.flatMap((one) => {
    const pattern = hasAxesAsRows(one) ? /^(\w+\s*\[\d*\]\s*)\[(\d+)\]/ : /^(\w+\s*)\[(\d+)\]/;
    const { nameAt = one.from } = one;
    const [, before = "", declared] = pattern.exec(one.text.slice(nameAt - one.from)) ?? [];

    return declared && (Number(declared) < length + by || Number(declared) === length)
      ? replaceText(one, `[${declared}]`, `[${length + by}]`, nameAt + before.length)
      : [];
  });
  return [
    ...ends.map(([kept, last], axis) =>
      replace(
        last as SyntaxNode,
        added.map((move) => `, ${textOf(move, axis)}`).join(""),
        kept?.to,
        last?.to,
      ),
    ),
    ...lengths,
    ...bounds.map((bound) => replace(bound, String((constantOf(bound) as number) + by))),
  ];
}

export function* moveTableFaults(tree: SyntaxNode, { moves }: Piece): Generator<TableFault> {
  const right = moves.map(([row, col]) => [row, col]);
  for (const table of moves.length > 0 ? tablesIn(tree) : []) {
    // A table that is counted from 1 begins with a dummy.
    const entries = table.entries.filter(
      (entry, place) =>
        place > 0 || entry.some((one) => constantOf(one) !== 0) || table.entries.length === right.length,
    );
    const values = entries.map((entry) => entry.map(constantOf));
    const isRight = (value: unknown[], place: number) =>
      right.some((move) => String(move) === String(value)) &&
      values.findIndex((other) => String(other) === String(value)) === place;
    const missing = right.filter((move) => !values.some((value) => String(value) === String(move)));
    const wrong = values.flatMap((value, place) => (isRight(value, place) ? [] : [place]));
    if (missing.length + wrong.length === 0 || missing.length > right.length * MOST_MISSING) continue;
    // A table may hold half of the moves, which are then added and subtracted.
    const isSubtracted = nodesIn(tree, "binary").some(
      ({ name, children }) => name === "-" && table.variables.includes(rootOf(children[1]) as SyntaxNode),
    );
    if (isSubtracted && entries.length < right.length) continue;
    const dropped = Math.max(0, entries.length - right.length);
    // These moves take the places of the wrong entries, and any that remain are appended.
    const unplaced = [
      ...missing,
      ...values.slice(right.length).filter((value, place) => isRight(value, place + right.length)),
    ] as number[][];
    const corrected = wrong
      .filter((place) => place < right.length)
      .flatMap((place) => {
        // A slip is mostly in one number of an entry, and of two equal entries either may be the wrong one.
        const at = Math.max(
          0,
          unplaced.findIndex((move) => move.some((part, axis) => part === values[place]?.[axis])),
        );
        const [move = []] = unplaced.splice(at, 1);
        return (entries[place] ?? []).flatMap((node, axis) =>
          constantOf(node) === move[axis] ? [] : replace(node, String(move[axis])),
        );
      });
    const changes = [
      ...corrected,
      ...(unplaced.length + dropped > 0 ? resized(table, tree, unplaced, dropped) : []),
    ];
    const named = (move: unknown[] = []) => `(${move.join(", ")})`;
    yield {
      edit: edit("move-table", 1, changes),
      missing: missing.map(named),
      wrong: wrong.map((place) => named(values[place])),
    };
  }
}

const LETTERS: Record<string, string> = { "-1,0": "U", "1,0": "D", "0,-1": "L", "0,1": "R" };

/** The letters of a path, put in the order of a table of four moves. Either of its numbers may be the row. */
export function* letterEdits(tree: SyntaxNode): Generator<Edit> {
  const tables = tablesIn(tree).filter(({ entries }) => entries.length === 4);
  for (const variable of nodesIn(tree, "variable")) {
    const literals = nodesIn(variable, "string", "character").filter(({ isWritten }) => isWritten);
    const letters = literals.flatMap((node) =>
      Array.from(node.text.matchAll(/\w/g), ({ 0: text, index }) =>
        replace(node, text, node.from + index, node.from + index + 1),
      ),
    );
    if (
      letters
        .map(({ text }) => text)
        .sort()
        .join("") !== "DLRU"
    )
      continue;
    for (const { entries } of tables.slice(0, 1))
      for (const moves of [entries, entries.map(([row, col]) => [col, row])]) {
        const right = moves.map((move) => LETTERS[String(move.map(constantOf))]);
        const changes = letters.flatMap((one, place) =>
          one.text === right[place] ? [] : { ...one, text: right[place] ?? "" },
        );
        if (changes.length > 0 && !right.includes(undefined))
          yield edit("wrong-letters", 1, changes, "lettersInOrder");
      }
  }
}
