// Compiles a program, runs the tests, shrinks what fails, and finds the line.
import { verdictOf } from "../judge/check.js";
import type { Problem } from "../judge/problem.js";
import { judgeText, type Lang, runText } from "../text/index.js";
import { compile, type Program } from "./compiler/compile.js";
import { isLackingHere, undeclaredOnJudge } from "./compiler/dialect.js";
import type { Toolchain } from "./compiler/toolchain.js";
import { diagnose } from "./diagnose.js";
import { aboutCompiling } from "./findings/compiling.js";
import { type Remark, remark } from "./findings/finding.js";
import { warningsOf } from "./findings/limits.js";
import type { Language, Progress, Run, RunVerdict } from "./result.js";
import { seededInputs } from "./seeded.js";
import { shrink } from "./shrink.js";
import { limitsOf, type Trial, trial } from "./trial.js";

export interface Submission {
  problem: Problem;
  source: string;
  language: Language;
  lang: Lang;
}

const MOST_WARNINGS = 5;
const TRACEABLE_WORK = 1_000_000;
/** Small boards show most faults. The larger ones show slowness where the largest recurse too deep to be run. */
const SEEDED_SIDES = [4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 20, 30].flatMap((side) => [side, side, side]);
const SIDES_WHEN_UNDECIDED = [50, 70, 90];

const hasFailed = ({ verdict }: Trial) => verdict !== "accepted" && verdict !== "undecided";
const wentOnTooLong = ({ run }: Trial) => ["work", "output", "memory"].includes(run.ending?.why ?? "");

/** Shrinking may take about as much work as one more test. */
async function smallest(
  program: Program,
  failed: Trial,
  verdict: RunVerdict,
  mostWork?: number,
): Promise<Trial> {
  const { problem } = failed.posed;
  let [best, left] = [failed, limitsOf(failed.posed).work];
  const spent = Symbol();
  const fails = async (input: string) => {
    if (left <= 0) throw spent;
    const tried = await trial(program, problem, input, mostWork);
    left -= tried.run.work + 200_000;
    if (tried.verdict === verdict) best = tried;
    return tried.verdict === verdict;
  };
  await shrink(problem, failed.posed.input, fails).catch(
    (thrown) => thrown === spent || Promise.reject(thrown),
  );
  return best;
}

export async function judgeProgram(
  toolchain: Toolchain,
  submission: Submission,
  progress: Progress,
): Promise<Run> {
  const { problem, source, language, lang } = submission;
  const total = problem.tests.length;
  const inWords = (remarks: Remark[]) =>
    remarks.map(({ id, line, say }) => ({ id, line, message: say(runText[lang]) }));
  const unrun = (verdict: Run["verdict"], why: Remark): Run => ({
    verdict,
    passed: 0,
    total,
    findings: inWords([why]),
    warnings: [],
  });

  progress("compiling", 0, 1);
  const build = await compile(toolchain, source, language);
  const program = await build(false);
  if ("said" in program && isLackingHere(program.said))
    return unrun(
      "undecided",
      remark("lacking-here", aboutCompiling(program.said).line ?? 0, (t, line) =>
        t.onLine(line, t.lackingHere),
      ),
    );
  if ("said" in program) return unrun("compile-error", aboutCompiling(program.said));
  if ("staticBytes" in program)
    return unrun(
      "undecided",
      remark("arrays-too-large", undefined, (t) =>
        t.arraysTooLarge(Math.round(program.staticBytes / 2 ** 20)),
      ),
    );
  const unknown = language === "c++" && undeclaredOnJudge(source);
  if (unknown)
    return unrun(
      "compile-error",
      remark("compile-error", unknown.line, (t, line) => t.onLine(line, t.needsCstring(unknown.name))),
    );

  const warnings = new Map<string, Remark>();
  const first: { failed?: Trial; undecided?: Trial } = {};
  let passed = 0;
  const attempt = async (input: string) => {
    const tried = await trial(program, problem, input);
    if (hasFailed(tried)) first.failed ??= tried;
    if (tried.verdict === "undecided") first.undecided ??= tried;
    for (const warning of warningsOf(tried.run))
      warnings.set(`${warning.id} ${warning.line}`, warnings.get(`${warning.id} ${warning.line}`) ?? warning);
    return tried;
  };
  for (const [place, input] of problem.tests.entries()) {
    progress("testing", place, total);
    const tried = await attempt(`${input}\n`);
    passed += Number(tried.verdict === "accepted");
    if (wentOnTooLong(tried)) break;
  }
  for (const input of seededInputs(problem, [
    ...SEEDED_SIDES,
    ...(first.undecided ? SIDES_WHEN_UNDECIDED : []),
  ])) {
    if (first.failed) break;
    await attempt(input);
  }
  progress("testing", total, total);

  const { failed, undecided } = first;
  const warned = (remarks: Remark[]) =>
    inWords(
      [...warnings.values()]
        .filter(({ id, line }) => !remarks.some((one) => one.id === id && one.line === line))
        .slice(0, MOST_WARNINGS),
    );
  if (!failed) {
    const deep = undecided?.run;
    const findings = deep
      ? [remark("too-deep-here", deep.site.line, (t, line) => t.tooDeepHere(line, deep.depth))]
      : [];
    return {
      verdict: deep ? "undecided" : "accepted",
      passed,
      total,
      findings: inWords(findings),
      warnings: warned([]),
    };
  }
  let least = await smallest(program, failed, failed.verdict);
  // What crashes on a large board may already print a wrong value on one that is small enough to follow.
  if (least.verdict !== "wrong-answer" && least.run.work > TRACEABLE_WORK)
    least = await smallest(program, least, "wrong-answer", TRACEABLE_WORK);
  const { output, report, remarks } = await diagnose(program, (await build(true)) as Program, least, source);
  const check = verdictOf(report, judgeText[lang]);
  return {
    verdict: failed.verdict,
    passed,
    total,
    input: least.posed.input,
    output,
    check,
    findings: inWords(remarks),
    warnings: warned(remarks),
  };
}
