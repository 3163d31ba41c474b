// Tells the optimiser that one global is not another, as g++ knows. It could not see that once they are plain addresses.
import type { IrValue, Module } from "../ir/types.js";
import { definitionsIn, globalName, instructionsOf, localName, operand } from "../ir/values.js";

export function separateGlobals({ functions }: Module): void {
  for (const fn of functions) {
    const instructions = instructionsOf(fn);
    const definitions = definitionsIn(instructions);
    const baseOf = (pointer: IrValue): IrValue => {
      const from =
        pointer.kind === "expression"
          ? pointer.operation
          : pointer.kind === "local" && definitions.get(localName(pointer));
      return from && from.op === "getelementptr" ? baseOf(operand(from, 0)) : pointer;
    };
    for (const one of instructions)
      if (one.op === "load" || one.op === "store")
        one.object = globalName(baseOf(operand(one, one.op === "load" ? 0 : 1)));
  }
}
