// The marks of a class, for the command and the page alike.
import type { Run } from "./result.js";

export type Mark = { file: string } & Run;

export const cause = ({ findings }: Run): string => findings[0]?.message.split("\n")[0] ?? "";

export const cutAt = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** A file that cannot be read, or that breaks the compiler, is undecided, and the class goes on. */
export const notRun = (total: number, message: string): Run => ({
  verdict: "undecided",
  passed: 0,
  total,
  findings: [{ id: "not-run", line: null, message }],
  warnings: [],
});
