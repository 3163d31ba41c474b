// "Try an example": what a real search with one move left out prints for the input on the desk.
import { answerText } from "../../../judge/answer.js";
import type { Task } from "../../../judge/kinds/task.js";
import { problemOf, readSheet, sheetOf, typeOutput, withTexts } from "../../state/desk.js";
import type { Store } from "../../state/store.js";

/** P1443's own sample is too small to show much. */
const ROOMIER: Record<string, string> = { p1443: "8 8 3 4\n" };
const MOST_TRIED = 12;

async function faultyOutput(task: Task, signal: AbortSignal): Promise<string> {
  const right = await answerText(task, undefined, signal);
  const { moves } = task.figure(0).board.piece;
  for (const missing of [...moves].reverse().slice(0, MOST_TRIED)) {
    const piece = { moves: moves.filter((move) => move !== missing), listed: true };
    const output = await answerText(task.withPiece(piece), undefined, signal);
    if (output !== right) return output;
  }
  // No move is missed on this input, so the example counts from 1.
  return Array.from(await task.solve(signal), (value, place) => task.write(value + 1, place)).join("");
}

/** The student's own input is used, and never replaced. */
export async function tryExample(store: Store, signal: AbortSignal): Promise<void> {
  const { desk } = store.workspace;
  const [problem, before] = [problemOf(desk), sheetOf(desk)];
  const isOurs = before.source === "sample" || before.source === "example" || before.input.trim() === "";
  const ours = { input: ROOMIER[problem.id] ?? problem.sample, source: "example", output: "" } as const;
  const { task, error } = isOurs ? readSheet(problem, ours) : before;
  if (!task) throw error;
  const output = task.figures > 0 ? await faultyOutput(task, signal) : "0\n";
  signal.throwIfAborted();
  store.editDesk((desk) => {
    const now = sheetOf(desk);
    if (now.task !== before.task || now.input !== before.input || now.output !== "") return desk;
    return isOurs ? withTexts(desk, { ...ours, output }) : typeOutput(desk, output);
  });
}
