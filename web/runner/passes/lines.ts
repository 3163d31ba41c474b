// Keeps the current site in memory, so that a crash, a print or a sample of work has a line.
import { rewrite } from "../ir/builder.js";
import type { Instruction } from "../ir/types.js";
import { address, argumentsOf, calleeOf, globalName, int } from "../ir/values.js";
import { WORDS } from "../memory-map.js";
import type { SiteTable } from "./probes.js";

/** An integer that a variable held, handed to scanf in place of the variable's address. */
const lacksAddress = (call: Instruction) =>
  calleeOf(call) === "scanf" &&
  call.operands.some(({ kind, type }) => kind === "local" && type.kind === "int");

/** The sites of the calls that the student wrote. */
export function findCalls(table: SiteTable): Map<Instruction, number> {
  const siteOf = (call: Instruction) => {
    const isEndl = argumentsOf(call).some((value) => globalName(value)?.startsWith("_ZNSt3__24endl"));
    return table.add(call, lacksAddress(call) ? "no-address" : "call", isEndl ? "endl" : calleeOf(call));
  };
  const calls = table.instructions.filter(
    (one) => one.op === "call" && !/^(leaper\.|llvm\.(?!mem))/.test(calleeOf(one)),
  );
  return new Map(calls.map((call) => [call, siteOf(call)]));
}

export function trackLines(table: SiteTable, calls: Map<Instruction, number>): void {
  /** Within a block, the line that the program is known to be on. */
  let known: number | undefined;
  rewrite(table.fn, (instruction, builder, block) => {
    if (!table.isOriginal(instruction)) return void builder.add(instruction);
    const announce = (site: number) => builder.store(int(site), address(WORDS.site), true);
    const [call, line] = [calls.get(instruction), instruction.location?.line];
    if (instruction === block.instructions.find(({ op }) => op !== "phi")) known = undefined;
    if (call !== undefined) announce(call);
    else if (calleeOf(instruction) === "llvm.trap")
      announce(table.add(instruction, "no-return", "", { line: table.fn.line }));
    else if (line && line !== known && instruction.op !== "alloca") announce(table.add(instruction, "work"));
    // A call comes back from other lines.
    known = call === undefined ? (line ?? known) : undefined;
    builder.add(instruction);
  });
}
