// What the sandbox is given, and what it gives back.
import type { ProbeSite } from "../passes/probes.js";
import type { OutputSpan } from "./output.js";
import type { BadAccess, Termination } from "./stop.js";

export interface RunLimits {
  /** Work is counted, so it is the same on any machine. */
  work: number;
  memoryBytes: number;
  outputBytes: number;
}

/** What an observer may look at. */
export interface Machine {
  memory: WebAssembly.Memory;
  stackPointer: WebAssembly.Global;
  /** The lowest address that the stack may reach. */
  stackFloor: number;
  /** The constants and the runtime's variables, which have their values before the program starts. */
  data: { from: number; bytes: number };
}

/** Serves the probes of a recorded program. */
export interface Observer {
  imports: WebAssembly.ModuleImports;
  /** The current step, with which each print is stamped. */
  readonly now: number;
  begin(machine: Machine): void;
}

export interface ExecuteOptions {
  /** It is called for each attempt, as a program that fills its first stack is run again. */
  observer?: () => Observer;
  /** For mutant schemata: the value of each switch that is on. */
  switches?: Map<number, number>;
  /** Whether it may reuse a memory that earlier runs have grown, which is quicker. A wild pointer may then not trap. */
  reusesGrownMemory?: boolean;
  /** Whether each print has a span of its own, which takes time. */
  tracksEachPrint?: boolean;
  /** What holds garbage at first, and not zeros: one of the program's `locals`, all of them, or the bytes beside arrays too. */
  garbage?: number | "locals" | "everything";
  /** Whether any file that the program opens is its input or its output. On a judge there is no such file. */
  hasFiles?: boolean;
  /** The files of a judge that has them. The program has no input or output until it opens these. */
  files?: { input: string; output: string };
}

/** The first four are in the order of leaper::host::Note. */
export const NOTES = [
  "system",
  "unsynced",
  "mixed-input",
  "mixed-output",
  "file",
  "input-file",
  "output-file",
] as const;
export type RuntimeNote = (typeof NOTES)[number];

export interface Execution {
  /** Absent where it ended well. */
  ending?: Termination;
  /** Where it was at the end, and how many recursive calls deep. */
  site: ProbeSite;
  depth: number;
  output: string;
  spans: OutputSpan[];
  work: number;
  /** How much its memory grew for the heap, and the stack too if that was filled. */
  grownBytes: number;
  /** How large its memory was at first. */
  initialBytes: number;
  /** How much work each line was found doing. */
  samples: Map<number, number>;
  /** Empty, unless `switches` were given. */
  switchCounts: Uint32Array;
  badAccesses: BadAccess[];
  /** Whether it read, and where it first wrote, a place whose use on the judge is not known. */
  hasUnknownRead: boolean;
  unknownWrite?: BadAccess;
  /** Where each first happened. */
  notes: Map<RuntimeNote, ProbeSite>;
}
