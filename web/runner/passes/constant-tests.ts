// libc++ takes short cuts where an argument is a constant. With them `s[-1]` crashes, which it does not with the judge's library.
import { rewrite } from "../ir/builder.js";
import type { Module } from "../ir/types.js";
import { calleeOf, definedFunctions, I1, int } from "../ir/values.js";

/** Makes `__builtin_constant_p` false, as it is without optimisation. */
export function disableConstantTests(module: Module): void {
  for (const fn of definedFunctions(module))
    rewrite(fn, (instruction, builder) => {
      if (calleeOf(instruction).startsWith("llvm.is.constant")) builder.alias(instruction.result, int(0, I1));
      else builder.add(instruction);
    });
}
