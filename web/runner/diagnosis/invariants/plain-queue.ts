// A plain queue on a board with costs. The source must have nothing that orders it, and the outputs must be those of one.
import { examine } from "../../../judge/check.js";
import { PLAIN_QUEUE } from "../../../judge/mistakes/terrain.js";
import { type Diagnostic, diagnostic } from "../../diagnostic.js";
import { isPeek, searchLoopsIn } from "../../syntax/idioms.js";
import { nodesIn } from "../../syntax/tree.js";
import { hasCosts, withLesson } from "./profile.js";
import type { Evidence } from "./violation.js";

const ORDERING = /^(top|begin|push_front|emplace_front|pop_back|\w*heap|\w*sort)$/;
const MOST_COMPARED = 4;

export async function plainQueue({
  tree,
  failed,
  failures,
  lineOf,
}: Evidence): Promise<Diagnostic | undefined> {
  const [loop] = searchLoopsIn(tree);
  if (!loop || !hasCosts(failed) || nodesIn(tree, "call").some(({ name }) => ORDERING.test(name)))
    return undefined;
  for (const { parsed, run, verdict } of failures.slice(0, MOST_COMPARED)) {
    const causes =
      verdict === "wrong-answer" ? (await examine(parsed, run.output, { raw: true })).causes : [];
    if (!causes.some(({ id }) => id === PLAIN_QUEUE)) return undefined;
  }
  const take = nodesIn(loop, "call").find(isPeek) ?? loop;
  return withLesson(
    "dijkstra",
    diagnostic(PLAIN_QUEUE, lineOf(take), (t, line) => `${t.plans.plainQueue(line)} ${t.plans.useHeap}`),
  );
}
