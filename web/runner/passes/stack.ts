// Stops a program whose stack is used up. In WebAssembly it would go on over the memory below.
import { atEntry, type Builder, rewrite, variablesOf } from "../ir/builder.js";
import type { DataLayout } from "../ir/layout.js";
import type { IrFunction, IrValue } from "../ir/types.js";
import { address, I32, I64, int, PTR, VOID } from "../ir/values.js";
import { WORDS } from "../memory-map.js";

/** The sandbox leaves room below the floor for smaller frames. */
const LARGEST_UNCHECKED = 4096;

const overflowWhen = (b: Builder, condition: IrValue) =>
  b.when(condition, () => b.call("leaper_stack_overflow", VOID));

/** `top` is the lowest address in use. Below the floor, the difference wraps round to a large number. */
export function checkStack(b: Builder, top: IrValue): void {
  const used = b.binary("sub", b.toInt(top), b.load(I32, address(WORDS.stackFloor)));
  overflowWhen(b, b.compare("ugt", used, b.load(I32, address(WORDS.stackBytes))));
}

export const frameBytes = (fn: IrFunction, layout: DataLayout): number =>
  variablesOf(fn).reduce((sum, { allocated }) => sum + layout.sizeOf(allocated), 0);

export function checkFrames(fn: IrFunction, layout: DataLayout): void {
  rewrite(fn, (instruction, b) => {
    const [count] = instruction.operands;
    const isDynamic = instruction.op === "alloca" && count;
    if (isDynamic) {
      // With more elements than this, the size in bytes could wrap round and pass the test of the stack.
      const mostElements = Math.floor(2 ** 31 / Math.max(1, layout.sizeOf(instruction.allocated)));
      overflowWhen(b, b.compare("ugt", b.toInt(count, I64), int(mostElements, I64)));
    }
    const pointer = b.add(instruction);
    if (isDynamic) checkStack(b, pointer);
  });
  if (frameBytes(fn, layout) <= LARGEST_UNCHECKED) return;
  // Inlined, its frame would be taken before this test, by the caller.
  fn.attributes = [...fn.attributes.filter((name) => !/inline/.test(name)), "noinline"];
  atEntry(fn, (b) => checkStack(b, b.call("llvm.stacksave.p0", PTR)));
}
