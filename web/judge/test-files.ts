import { answerText } from "./answer.js";
import type { Format } from "./kinds/task.js";
import type { Problem } from "./problem.js";
import { readTask } from "./problems.js";

/** The problem's tests, by file name: 1.in, 1.out, 2.in… */
export async function testFiles(problem: Problem, format?: Format): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const [index, input] of problem.tests.entries()) {
    files[`${index + 1}.in`] = `${input}\n`;
    files[`${index + 1}.out`] = await answerText(readTask(problem, input), format);
  }
  return files;
}
