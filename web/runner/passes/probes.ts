// The places in the student's code that a probe can report from.
import type { Instruction, IrFunction } from "../ir/types.js";
import { instructionsOf } from "../ir/values.js";

export type SiteKind = "work" | "load" | "store" | "call" | "no-return" | "no-address";

/** What holds the elements that an access indexes: a whole variable, a part of something larger, or a container. */
export type SiteStorage = "variable" | "part" | "container";

export interface ProbeSite {
  kind: SiteKind;
  line: number;
  /** The variable of an access, or the function called. */
  name: string;
  /** Of an access: the lengths of its indices, 0 where unknown; and its size in bytes, 0 for a row of a container. */
  lengths?: number[];
  bytes?: number;
  storage?: SiteStorage;
}

/** Gives out the sites of one function. It is made before any probe is put in, and so knows the student's own instructions. */
export class SiteTable {
  readonly #lines = new Map<Instruction, number>();

  constructor(
    readonly fn: IrFunction,
    private readonly sites: ProbeSite[],
  ) {
    const instructions = instructionsOf(fn);
    let line = instructions.find(({ location }) => location)?.location?.line ?? 0;
    for (const instruction of instructions) {
      line = instruction.location?.line ?? line;
      this.#lines.set(instruction, line);
    }
  }

  get instructions(): Instruction[] {
    return [...this.#lines.keys()];
  }

  isOriginal(instruction: Instruction): boolean {
    return this.#lines.has(instruction);
  }

  /** Returns the new site's number. */
  add(at: Instruction, kind: SiteKind, name = "", more: Partial<ProbeSite> = {}): number {
    return this.sites.push({ kind, line: this.#lines.get(at) ?? 0, name, ...more }) - 1;
  }
}
