import type { Verdict } from "../judge/check.js";

/** "undecided": nothing failed, but something could not be run here. A finding says what. */
export type RunVerdict =
  | "accepted"
  | "wrong-answer"
  | "time-limit"
  | "memory-limit"
  | "runtime-error"
  | "compile-error"
  | "undecided";

export interface Finding {
  id: string;
  /** Of the source, from 1. */
  line: number | null;
  message: string;
}

export interface Run {
  verdict: RunVerdict;
  /** Of the problem's tests. Those after one that takes too long are not run. */
  passed: number;
  total: number;
  /** The smallest failing input that was found. */
  input?: string;
  /** What the program printed for it, cut at 1 MB. */
  output?: string;
  /** Of those two, with the output taken raw. */
  check?: Verdict;
  /** Why it failed, the fault first; at most three. */
  findings: Finding[];
  /** What passes here and may not on a judge. */
  warnings: Finding[];
}

export const LANGUAGES = ["c++", "c"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Stage = "loading" | "compiling" | "testing";
export type Progress = (stage: Stage, done: number, total: number) => void;
