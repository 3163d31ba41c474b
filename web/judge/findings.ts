// A verdict in sentences, in the coordinates that the problem uses.
import { originOf } from "../model/board.js";
import { quote } from "../model/error.js";
import { type Labels, squareName } from "../model/settings.js";
import type { JudgeText } from "../text/index.js";
import type { Report } from "./check.js";

const LONGEST_ROUTE = 12;
/** Such text has no values to point at. */
const WITHOUT_VALUES = ["no-separator", "source-code", "endless-output"];

function aboutFirst({ first, task }: Report, labels: Labels, t: JudgeText): string[] {
  if (!first) return [];
  const { board, square } = task.locate((first.query ?? 1) - 1);
  const name = (square: readonly [number, number]) => squareName({ labels, board }, square);
  const [from, to] = board.originIs === "start" ? [originOf(board), square] : [square, originOf(board)];
  const where = !first.square
    ? t.atQuery(first.query ?? 1, name(from), name(to), first.line)
    : labels === "chess" || labels === "zero"
      ? t.atNamedSquare(name(first.square), first.line)
      : t.atSquare(...first.square, first.line);
  const stops = first.path?.map(name) ?? [];
  const route = stops.length > LONGEST_ROUTE ? [...stops.slice(0, 6), "…", ...stops.slice(-5)] : stops;
  const proof = first.path ? t.proof(first.expected, route.join(" → ")) : t.noPath;
  return [t.shouldBe(where, first.expected, first.got), ...(first.expected === 0 ? [] : [proof])];
}

/** How much is wrong, where first, and the proof; and what was not taken for the program's output. */
export function findings(report: Report, t: JudgeText, labels = report.problem.labels ?? "grid"): string[] {
  const { wrong, right, got, causes, heading, setAside } = report;
  const asides = [
    ...(heading ? [t.heading(quote(heading))] : []),
    ...(setAside.length > 0 ? [t.setAside(t.list(setAside.map((aside) => t.asides[aside])))] : []),
  ];
  const [cause = ""] = causes.map(({ id }) => id);
  if (WITHOUT_VALUES.includes(cause) || (cause === "crashed" && got.length === 0)) return asides;
  return [
    wrong > 0 ? t.differ(wrong, right.length) : t.allRight(right.length),
    ...(got.length === right.length ? [] : [t.otherCount(got.length, right.length)]),
    ...asides,
    ...aboutFirst(report, labels, t),
  ];
}
