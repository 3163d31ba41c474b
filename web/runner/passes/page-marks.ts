// Notes which pages of a large array are written to. A judge counts those, and the sandbox cannot see a page of zeros.
import { type Builder, rewrite } from "../ir/builder.js";
import type { Instruction, IrFunction, IrValue } from "../ir/types.js";
import { address, calleeOf, I8, int, numberIn, operand } from "../ir/values.js";
import { LINUX_PAGE, PAGE_MARKS } from "../memory-map.js";
import type { Access } from "./accesses.js";

/** Smaller arrays matter little to a limit. */
const LARGE_BYTES = 8 * 2 ** 20;

const pagesIn = (b: Builder, bytes: IrValue) => b.binary("udiv", b.toInt(bytes), int(LINUX_PAGE));
const markOf = (b: Builder, pointer: IrValue) => b.offset(address(PAGE_MARKS), pagesIn(b, pointer));

export function markPages(fn: IrFunction, accesses: Map<Instruction, Access[]>): void {
  rewrite(fn, (instruction, b) => {
    b.add(instruction);
    for (const { kind, pointer, provenance } of accesses.get(instruction) ?? [])
      if (kind === "store" && provenance.extent?.kind === "array" && provenance.extent.bytes >= LARGE_BYTES)
        b.store(int(1, I8), markOf(b, pointer));
    if (!calleeOf(instruction).startsWith("llvm.memset")) return;
    const [to, bytes] = [operand(instruction, 1), operand(instruction, 3)];
    if ((numberIn(bytes) ?? LINUX_PAGE) >= LINUX_PAGE) b.fill(markOf(b, to), int(1, I8), pagesIn(b, bytes));
  });
}
