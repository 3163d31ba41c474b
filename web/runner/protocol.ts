// What passes between a caller and the thread that compiles and runs.
import type { Lang } from "../text/index.js";
import type { Language, Progress, Run } from "./result.js";

export const COMPILER = "@yowasp/clang";

export interface Order {
  problem: string;
  source: string;
  language: Language;
  lang: Lang;
}

export type Failure = "noCompiler" | "compilerFailed";

export type Message =
  { progress: Parameters<Progress> } | { run: Run } | { failure: Failure; cause: unknown };
