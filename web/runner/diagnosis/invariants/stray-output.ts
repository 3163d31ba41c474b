// Lines that print what is no part of the answer, as those left from debugging do.
import { joined } from "../../bytes.js";
import { diagnostic } from "../../diagnostic.js";
import { outputsIn } from "../../syntax/idioms.js";
import { isAssigned, variablesIn } from "../../syntax/scope.js";
import { ancestorsOf, nodesIn, type SyntaxNode, statementsIn } from "../../syntax/tree.js";
import { type Trial, trial, verdictOn } from "../../trial.js";
import { QUICK_RUN } from "../attempt.js";
import { edit } from "../edit.js";
import { removal } from "../fixes/statements.js";
import { sampleOf } from "../search.js";
import type { Evidence, Violation } from "./violation.js";

const [SAMPLE, FEWEST_RUNS] = [12, 4];
/** Every subset of the printing lines is tried. */
const MOST_LINES = 10;
const LONGEST_OUTPUT = 50_000;

const wordsIn = (text: string) => text.match(/\S+/g)?.length ?? 0;
const isLong = ({ run, expected }: Trial) => wordsIn(run.output) > wordsIn(expected);
const linesIn = (text: string) => text.trimEnd().split("\n").length;

const outputWithout = ({ run }: Trial, lines: number[]) =>
  new TextDecoder().decode(
    joined(run.spans.flatMap(({ site, bytes }) => (lines.includes(site.line) ? [] : [bytes]))),
  );

/** The lines without which every output is as long as the right one. Several sets may do that. */
function strayLines(runs: Trial[]): number[] | undefined {
  const lines = [...new Set(runs.flatMap(({ run }) => run.spans.map(({ site }) => site.line)))];
  if (lines.length > MOST_LINES) return undefined;
  const subsets = Array.from({ length: 2 ** lines.length }, (_, bits) =>
    lines.filter((_, place) => (bits >> place) & 1),
  );
  const count = (test: (one: Trial) => boolean) => runs.filter(test).length;
  const rated = (dropped: number[]) => ({
    dropped,
    isRight: runs.every(
      (one) => verdictOn(one, { ...one.run, output: outputWithout(one, dropped) }) === "accepted",
    ),
    // A value from debugging can be right by chance, but it is seldom printed after the answer.
    keepsLast: count(
      ({ run }) =>
        !dropped.includes(
          [...run.spans].reverse().find(({ bytes }) => bytes.some((byte) => byte > 32))?.site.line ?? 0,
        ),
    ),
    keepsLines: count((one) => linesIn(outputWithout(one, dropped)) === linesIn(one.expected)),
  });
  return subsets
    .filter((dropped) => runs.every((one) => wordsIn(outputWithout(one, dropped)) === wordsIn(one.expected)))
    .map(rated)
    .sort(
      (a, b) =>
        Number(b.isRight) - Number(a.isRight) ||
        b.keepsLast - a.keepsLast ||
        b.keepsLines - a.keepsLines ||
        a.dropped.length - b.dropped.length,
    )[0]?.dropped;
}

/** A line that prints only "no way" does so beside another answer. It is then a return that is missing. */
function answersTwice({ tree, small, lineOf }: Evidence, runs: Trial[]): boolean {
  const fixed = outputsIn(tree)
    .filter((one) => variablesIn(one).length === 0)
    .map(lineOf);
  const isAnswer = (word: string) =>
    /^-?\d+$/.test(word) || small.some(({ expected }) => expected.split("\n").includes(word));
  return runs.some((one) => {
    const others = one.run.spans.map(({ site }) => site.line).filter((line) => !fixed.includes(line));
    const words = outputWithout(one, others).match(/\S+/g) ?? [];
    return words.filter(isAnswer).some((word) => !one.expected.split(/\s+/).includes(word));
  });
}

/** Whether a statement does more than print. */
const hasEffect = (print: SyntaxNode, tree: SyntaxNode) =>
  nodesIn(print).some(
    (node) =>
      isAssigned(node) ||
      (node.kind === "call" && nodesIn(tree, "function").some(({ name }) => name === node.name)),
  );

/** A loop or a test that holds nothing else goes with them. */
function withEnclosing(prints: SyntaxNode[]): SyntaxNode[] {
  const onlyPrints = (node: SyntaxNode): boolean => {
    const body = statementsIn(node.body);
    const isPlain =
      (node.kind === "for" || node.kind === "if") &&
      node.isWritten &&
      node.children.at(-1) === node.body &&
      !nodesIn(node.condition).some((one) => isAssigned(one) || (one.kind === "call" && one.name !== "size"));
    return prints.includes(node) || (isPlain && body.length > 0 && body.every(onlyPrints));
  };
  return [...new Set(prints.map((one) => [one, ...ancestorsOf(one)].filter(onlyPrints).at(-1) ?? one))];
}

export function strayOutput(evidence: Evidence): Violation | undefined {
  const { built, tree, small, failures, lineOf } = evidence;
  const failed = failures.find(isLong);
  if (!failed) return undefined;
  // Tracking each print of an endless output is slow, so a plain run comes first.
  const runs = [failed, ...sampleOf(small, SAMPLE)]
    .map((given) => trial(built.program, given, QUICK_RUN))
    .filter(({ run }) => !run.ending && run.output.length < LONGEST_OUTPUT)
    .map((given) => trial(built.program, given, { ...QUICK_RUN, tracksEachPrint: true }))
    .filter(({ run }) => !run.ending);
  if (
    runs.length < FEWEST_RUNS ||
    runs.filter(isLong).length <= runs.length / 2 ||
    answersTwice(evidence, runs)
  )
    return undefined;
  const lines = strayLines(runs);
  const prints = outputsIn(tree).filter((one) => lines?.includes(lineOf(one)));
  const [first] = prints;
  if (!first || prints.some((one) => hasEffect(one, tree))) return undefined;
  return {
    diagnostic: diagnostic("extra-output", lineOf(first), (t) =>
      t.printsStray([...new Set(prints.map(lineOf))]),
    ),
    edits: [{ ...edit("extra-output", 1, withEnclosing(prints).map(removal)), at: first }],
    isCertain: true,
  };
}
