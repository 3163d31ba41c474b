// Gathers the small edits of every kind, drops those that cannot help, and ranks the rest.
import { withoutComments } from "../../source.js";
import { scopeAfter, scopeAt } from "../../syntax/scope.js";
import {
  ancestorsOf,
  isOperator,
  isWithin,
  nodesIn,
  operandsOf,
  type SyntaxNode,
  statementOf,
} from "../../syntax/tree.js";
import type { Case } from "../../trial.js";
import { applied, type Change, type Edit } from "../edit.js";
import { hasCosts } from "../invariants/profile.js";
import type { Trait } from "../traits.js";
import { constantEdits } from "./constants.js";
import { floodFromEdge } from "./flood.js";
import { missingEntryTests, missingGuards, missingTests } from "./guards.js";
import { inputAndOutputEdits } from "./input-output.js";
import { countedPops, missingMarks } from "./marks.js";
import { operatorEdits } from "./operators.js";
import { missingAppends, missingPushes } from "./queue.js";
import { missingFills, resetEdits } from "./resets.js";
import { answersAtOnce, startOnGoal } from "./start-on-goal.js";
import { statementEdits } from "./statements.js";
import { variableEdits } from "./variables.js";

/** Compiling takes longer with each. */
const MOST_EDITS = 1500;
/** Of the characters of a problem's maps, and of the lines of its outputs, only so many are tried. */
const MOST_WORDS = 6;
/** What the failing inputs have in common makes some edits likelier. */
const SUGGESTED: Partial<Record<Trait, string[]>> = {
  startOnGoal: ["starts-on-goal", "missing-mark"],
  severalQueries: ["missing-reset"],
  unreachable: ["missing-output"],
};

/** These reasons are false where squares have costs. */
const PLAIN_RULES: Edit["why"][] = ["oneMore", "oldestFirst", "marksOnPush"];

/** An edit that makes one part of a test the same as another has only removed that part. */
function repeatsTest({ changes }: Edit): boolean {
  const { node } = changes[0] as Change;
  const chain = ancestorsOf(node)
    .reverse()
    .find((one) => isOperator(one, "&&", "||") && statementOf(one) === statementOf(node));
  const distinct = (texts: string[]) => new Set(texts.map((text) => text.replace(/[\s()]/g, ""))).size;
  const parts = chain ? operandsOf(chain, "&&", "||") : [];
  const edited = parts.map((part) =>
    applied(
      part.text,
      changes.filter((one) => !one.beside && isWithin(one.node, part)),
      part.from,
    ),
  );
  return distinct(edited) < distinct(parts.map(({ text }) => text));
}

/** The characters that the maps of these inputs are drawn with. The digits from 2 up are left out. */
function mapCharactersOf(cases: Case[]): string[] {
  const rows = cases.flatMap(({ parsed }) =>
    parsed.input
      .split("\n")
      .slice(1)
      .filter((line) => /^\S{3,}$/.test(line)),
  );
  return [...new Set(rows.join("").replace(/[2-9]/g, ""))].slice(0, MOST_WORDS);
}

/** The expected lines that are -1 or have words, with # for each number or chess square. A path of L, R, U and D is no word. */
function outputLinesOf(cases: Case[]): string[] {
  const lines = cases.flatMap(({ expected }) =>
    expected.split("\n").filter((line) => line === "-1" || /[^-\d\sLRUD]/.test(line)),
  );
  const patterns = lines.map((line) => (line === "-1" ? line : line.replace(/\b[a-h]?\d+/g, "#")));
  return [...new Set(patterns)].slice(0, MOST_WORDS);
}

/** The edits that a switch can hold, the likeliest first. The cases tell which characters and words the problem has. */
export function editsOf(tree: SyntaxNode, cases: Case[], trait?: Trait): Edit[] {
  const variables = new Set(nodesIn(tree, "variable").map(({ name }) => name));
  // Each variable that the new text names must be visible there, or be declared by the node or by that text itself.
  const isInScope = ({ node, beside, text }: Change) => {
    const scope = beside === "after" ? scopeAfter(node) : scopeAt(node);
    const own = nodesIn(beside ? undefined : node, "variable").map(({ name }) => name);
    const names = withoutComments(text).match(/(?<![.>\w])[A-Za-z_]\w*/g) ?? [];
    return names.every(
      (name) =>
        !variables.has(name) ||
        scope.has(name) ||
        own.includes(name) ||
        new RegExp(`\\w\\s+${name}\\b`).test(text),
    );
  };
  return [
    ...[
      operatorEdits,
      variableEdits,
      statementEdits,
      resetEdits,
      missingFills,
      missingAppends,
      startOnGoal,
      floodFromEdge,
      missingMarks,
      countedPops,
      missingPushes,
      missingGuards,
      missingEntryTests,
      missingTests,
    ].flatMap((edits) => [...edits(tree)]),
    ...(trait === "startOnGoal" ? answersAtOnce(tree) : []),
    ...constantEdits(tree, mapCharactersOf(cases)),
    ...inputAndOutputEdits(tree, outputLinesOf(cases)),
  ]
    .filter((edit) => edit.changes.every(isInScope) && !repeatsTest(edit))
    .map((edit) => (trait && SUGGESTED[trait]?.includes(edit.id) ? { ...edit, rank: edit.rank / 3 } : edit))
    .map((edit) =>
      PLAIN_RULES.includes(edit.why) && cases.some(hasCosts) ? { ...edit, why: undefined } : edit,
    )
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_EDITS);
}
