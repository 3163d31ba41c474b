// A search that gives no answer, or a wrong one, when the start is the goal.
import {
  cellsIn,
  distinctBy,
  goalTestsIn,
  isPush,
  isReachedTest,
  neighbours,
  type Pair,
  pairsGivenTo,
  pairsIn,
  pairsRead,
  pairsStoredBefore,
  printing,
  returnFrom,
  searchLoopsIn,
  textOfPair,
} from "../../syntax/idioms.js";
import { fitsIn, isAssigned, isOutput, rootOf, scopeAt, variablesIn } from "../../syntax/scope.js";
import {
  argumentsOf,
  functionOf,
  isInteger,
  isOperator,
  loopsAround,
  nodesIn,
  operandsOf,
  type SyntaxNode,
  statementsIn,
} from "../../syntax/tree.js";
import { applied, type Edit, edit, insert, replace } from "../edit.js";

import { cellAt, isLiteral } from "./marks.js";
import { withBoundaryMoved } from "./operators.js";

const MOST_SQUARES = 4;

const pushesBefore = (loop: SyntaxNode) =>
  nodesIn(functionOf(loop), "call").filter((call) => isPush(call) && call.to <= loop.from);
const leaving = (loop: SyntaxNode) => (loopsAround(loop).length > 0 ? "continue;" : returnFrom(loop));

/** A search that ends once its goal's distance is above 0 must give the start 0, and take that too. */
function* takesZero(loop: SyntaxNode, condition: SyntaxNode): Generator<Edit> {
  const [tests, [start]] = [operandsOf(condition, "&&").filter(isReachedTest), pairsStoredBefore(loop)];
  const [cell] = cellsIn(tests[0]);
  if (cell && start)
    yield edit(
      "starts-on-goal",
      2,
      [...tests.map(withBoundaryMoved), insert("before", loop, `${cellAt(cell, start)} = 0;`)],
      "startHasZero",
    );
}

/** Whether it is an integer that is printed, returned or stored, which at the goal is taken for the distance. */
const isDistance = (node: SyntaxNode) =>
  isInteger(node) &&
  !isLiteral(node) &&
  (isOutput(node.parent as SyntaxNode) ||
    node.parent?.kind === "return" ||
    (node.parent?.children[1] === node && isOperator(node.parent, "=")));

/** The test for the goal, made once more before the search, on the start. */
export function* startOnGoal(tree: SyntaxNode): Generator<Edit> {
  for (const loop of searchLoopsIn(tree))
    for (const { condition, body } of goalTestsIn(loop)) {
      yield* takesZero(loop, condition as SyntaxNode);
      const tests = operandsOf(condition as SyntaxNode, "&&").filter((part) => isOperator(part, "=="));
      const ends = statementsIn(body).filter(
        (one) => isOutput(one) || one.kind === "return" || isOperator(one, "="),
      );
      // The start and the goal can be named before the loop, and do not change in it.
      const isFixed = (node: SyntaxNode) =>
        !nodesIn(loop).some(
          (one) => isAssigned(one) && variablesIn(node).includes(rootOf(one) as SyntaxNode),
        ) && fitsIn(scopeAt(loop), node);
      const goal = tests.flatMap(({ children }) => children.find(isFixed) ?? []);
      const seeds = pushesBefore(loop).flatMap(pairsGivenTo);
      const parameters = neighbours(functionOf(loop)?.children.filter(isInteger) ?? []).map((pair) =>
        pair.map(({ name }) => name),
      );
      const starts = [
        ...seeds,
        ...pairsStoredBefore(loop).slice(0, 1),
        ...pairsIn(functionOf(loop)),
        ...pairsRead(tree),
      ]
        .filter((pair) => pair.every(isFixed))
        .map((pair) => pair.map(({ text }) => text));
      const conditions = [
        ...(goal.length === 2
          ? distinctBy(
              [...starts.slice(0, 1), ...parameters, ...starts.slice(1, 6), ["1", "1"], ["0", "0"]],
              String,
            )
          : []
        )
          .filter((start) => String(start) !== textOfPair(goal as Pair))
          .map((start) =>
            goal
              .map(({ text }, axis) =>
                /^\d/.test(text) ? `${start[axis]} == ${text}` : `${text} == ${start[axis]}`,
              )
              .join(" && "),
          ),
        ...(fitsIn(scopeAt(loop), condition as SyntaxNode) ? [condition?.text] : []),
      ];
      // A problem counts either the moves or the squares of a path, so the answer is 0 or 1.
      for (const test of conditions)
        for (const distance of ["0", "1"]) {
          const own = ends.map((one) =>
            applied(
              one.text,
              nodesIn(one)
                .filter(isDistance)
                .slice(-1)
                .map((node) => replace(node, distance)),
              one.from,
            ),
          );
          const isSilent = ends.every((one) => one.kind === "return" && one.children.length === 0);
          const statements = isSilent ? [printing(tree, distance), ...own] : own;
          const leave = ends.at(-1)?.kind === "return" ? [] : [leaving(loop)];
          yield {
            ...edit(
              "starts-on-goal",
              2,
              insert("before", loop, `if (${test}) { ${[...statements, ...leave].join(" ")} }`),
              "startIsGoal",
            ),
            at: condition,
          };
        }
    }
}

/** The first two numbers of each struct that is pushed. */
const fieldsPushed = (tree: SyntaxNode, pushes: SyntaxNode[]): string[][] =>
  pushes
    .flatMap(argumentsOf)
    .flatMap((given) => nodesIn(given, "name").slice(0, 1))
    .flatMap(({ text, type }) => {
      const struct = nodesIn(tree, "struct").find(
        ({ name }) => name === type.replace(/^(struct|class) /, ""),
      );
      const fields = struct?.children.filter(isInteger).slice(0, 2) ?? [];
      return fields.length === 2 ? [fields.map(({ name }) => `${text}.${name}`)] : [];
    });

/** Where the search has no test for the goal that could be made once more, the answer is printed before it. */
export function* answersAtOnce(tree: SyntaxNode): Generator<Edit> {
  for (const loop of searchLoopsIn(tree)) {
    const pushes = pushesBefore(loop);
    const named = [...pushes.flatMap(pairsGivenTo), ...pairsRead(tree).filter((_, place) => place % 2 === 0)]
      .filter((pair) => !pair.every(isLiteral) && fitsIn(scopeAt(loop), ...pair))
      .map((pair) => pair.map(({ text }) => text));
    const squares = [
      ...distinctBy([...fieldsPushed(tree, pushes), ...named], String).slice(0, MOST_SQUARES),
      ["1", "1"],
    ];
    for (const [place, one] of squares.entries())
      for (const other of squares.slice(place + 1))
        for (const distance of ["0", "1"]) {
          const test = one.map((text, axis) => `${text} == ${other[axis]}`).join(" && ");
          const text = `if (${test}) { ${printing(tree, distance)} ${leaving(loop)} }`;
          yield {
            ...edit("start-unanswered", 2.4, insert("before", loop, text), "startNeedsAnswer"),
            at: goalTestsIn(loop)[0],
          };
        }
  }
}
