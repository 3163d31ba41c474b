// One revision of the program, compiled and judged afresh.
import { seededInputs } from "../../judge/legal.js";
import type { Problem } from "../../judge/problem.js";
import type { Built } from "../build.js";
import { variableOf } from "../diagnostic.js";
import { judgeTest } from "../judge-test.js";
import type { Replacement } from "../result.js";
import { casesOf, type TestResults } from "../run-tests.js";
import { type Case, caseOf, squaresIn, type Trial, trial, WORK_PER_SECOND } from "../trial.js";
import { Revision } from "./revision.js";
import { smallest } from "./smallest.js";

export const MOST_SMALL_SQUARES = 2500;
/** A small input that takes longer is left to the judge's own limit, when all else has passed. */
export const QUICK_RUN = { work: WORK_PER_SECOND / 30, reusesGrownMemory: true };
const MOST_SLOW_RUNS = 3;
const FRESH_SIDES = Array.from({ length: 120 }, (_, turn) => 5 + (turn % 12));

export interface Attempt {
  built: Built;
  revision: Revision;
  /** Every input that it is tested on, smallest first. `small` has those that run quickly. */
  cases: Case[];
  small: Case[];
  passed: Set<Case>;
  /** The failures that are known, smallest first. */
  failures: Trial[];
  isAccepted: boolean;
}

export const isSlow = ({ verdict }: Trial): boolean => verdict === "time-limit" || verdict === "memory-limit";

/** The arrays that a run goes outside of. */
export const overrunIn = ({ run }: Trial): string[] => run.badAccesses.map(({ site }) => variableOf(site));

/** Whether a revision passes inputs that it was never tested on. An unusual edit may pass the tests by chance. */
export async function passesFreshInputs({ built, cases }: Attempt): Promise<boolean> {
  const { problem } = (cases[0] as Case).parsed;
  for (const input of await seededInputs(problem, FRESH_SIDES)) {
    const { verdict, run } = trial(built.program, await caseOf(problem, input), QUICK_RUN);
    if (verdict !== "accepted" && run.ending?.why !== "work") return false;
  }
  return true;
}

/** Whether a later revision passes the smallest input that an earlier one failed. */
export const passesFailureOf = ({ passed }: Attempt, { failures: [failed] }: Attempt): boolean =>
  [...passed].some(({ parsed }) => parsed === failed?.parsed);

const sizeOf = ({ parsed }: Case) => squaresIn(parsed) + parsed.input.length / 1e3;

function runSmall({ program }: Built, small: Case[]): Pick<Attempt, "passed" | "failures"> {
  const [passed, failures] = [new Set<Case>(), [] as Trial[]];
  let slow = 0;
  for (const given of small) {
    if (slow === MOST_SLOW_RUNS) break;
    const tried = trial(program, given, QUICK_RUN);
    if (tried.verdict === "accepted") passed.add(given);
    else if (tried.run.ending?.why !== "work") failures.push(tried);
    if (isSlow(tried)) slow++;
  }
  return { passed, failures };
}

/** The program as it was handed in. `failed` is its smallest failing input. */
export async function firstAttempt(
  built: Built,
  problem: Problem,
  testing: TestResults,
  failed: Trial,
): Promise<Attempt> {
  const { tests, further } = await casesOf(problem);
  const cases = [failed, ...tests, ...further].sort((a, b) => sizeOf(a) - sizeOf(b));
  const most = Math.max(MOST_SMALL_SQUARES, 2 * Math.min(...tests.map(({ parsed }) => squaresIn(parsed))));
  const small = cases.filter(({ parsed }) => squaresIn(parsed) <= most);
  const { passed, failures } = runSmall(
    built,
    small.filter((given) => given !== failed),
  );
  for (const given of tests.filter((_, place) => testing.tests[place] === "accepted")) passed.add(given);
  return {
    built,
    revision: new Revision(built.source),
    cases,
    small,
    passed,
    failures: [failed, ...failures],
    isAccepted: false,
  };
}

/** Undefined if the fixed source does not compile, or if an input that passed now fails. */
export async function nextAttempt(
  last: Attempt,
  fixes: Replacement[][],
): Promise<(Attempt & { fixes: Replacement[][] }) | undefined> {
  const revised = last.revision.with(fixes);
  const built = revised && (await last.built.rebuild(revised.revision.text));
  if (!revised || !built || "why" in built) return undefined;
  for (const site of built.program.sites) site.line = revised.revision.lineOf(site.line);
  const { passed, failures } = runSmall(built, last.small);
  let isAccepted = built.whyUndecided === undefined;
  for (const given of last.cases) {
    // Once it is known to fail, only what passed before has to be run.
    const isKnown =
      failures.some(({ parsed }) => parsed === given.parsed) || (failures.length > 0 && passed.has(given));
    if (!isKnown && (failures.length === 0 || last.passed.has(given))) {
      const tried = await judgeTest(built, given);
      if (tried.verdict === "accepted") passed.add(given);
      else passed.delete(given);
      if (tried.verdict === "undecided") isAccepted = false;
      else if (tried.verdict !== "accepted") failures.push(tried);
    }
    if (last.passed.has(given) && !passed.has(given)) return undefined;
  }
  const [failed] = failures;
  const least =
    failed?.verdict === "wrong-answer" && !last.small.some(({ parsed }) => parsed === failed.parsed)
      ? [await smallest(built.program, failed)]
      : [];
  failures.unshift(...least);
  return {
    ...last,
    ...revised,
    cases: [...least, ...last.cases],
    built,
    passed,
    failures,
    isAccepted: isAccepted && failures.length === 0,
  };
}
