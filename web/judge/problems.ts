import { checkChoice } from "../model/values.js";
import type { Task } from "./kinds/task.js";
import type { Problem } from "./problem.js";
import { Input } from "./reading/input.js";

const files = import.meta.glob<Problem>("./problems/*.ts", { eager: true, import: "problem" });
const FIRST = ["yzoi2226", "p1443"];

/** Every file in problems/, the two classics first. */
export const PROBLEMS: Problem[] = Object.values(files).sort(
  (a, b) => FIRST.indexOf(b.id) - FIRST.indexOf(a.id),
);

export const PROBLEM_IDS = PROBLEMS.map((problem) => problem.id);

export function problemNamed(id: unknown): Problem {
  const chosen = checkChoice("problem", typeof id === "string" ? id.toLowerCase() : id, PROBLEM_IDS);
  return PROBLEMS[PROBLEM_IDS.indexOf(chosen)] as Problem;
}

export function readTask(problem: Problem, text: string): Task {
  const input = new Input(text, problem.form);
  const task = problem.read(input);
  input.end();
  return task;
}

/** An input of a problem, and what it asks for. */
export interface Posed {
  problem: Problem;
  input: string;
  task: Task;
}

export const pose = (problem: Problem, input: string): Posed => ({
  problem,
  input,
  task: readTask(problem, input),
});
