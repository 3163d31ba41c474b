// Gives each local variable a first value, so that the optimiser cannot choose one: zero, or garbage where the sandbox asks.
// A program that passes with one and fails with the other depends on what the judge's memory happens to hold.
import { atEntry, type Builder, rewrite, variablesOf } from "../ir/builder.js";
import type { DataLayout } from "../ir/layout.js";
import type { Instruction, IrFunction, IrValue } from "../ir/types.js";
import {
  address,
  calleeOf,
  I1,
  I8,
  I32,
  instructionsOf,
  int,
  isInteger,
  localName,
  resultOf,
  usesIn,
} from "../ir/values.js";
import { GARBAGE_BYTE, WORDS } from "../memory-map.js";
import { sourceName } from "./source-names.js";

export interface LocalVariable {
  name: string;
  /** Where it is first used. */
  line: number;
  /** Whether only a large input reaches the part that gets garbage. */
  isLarge: boolean;
}

/** A larger array is left as the stack has it, which is zero at first. */
const LARGEST_ZEROED = 256;
/** How far down Linux has used the stack before main. A larger array has garbage only in this much of its end. */
const USED_STACK_BYTES = 2048;

/** Clang's own variables have a dot in their names, or one of these. `tmp` is not listed, as students use that name too. */
const isStudents = ({ returns }: IrFunction, name = "") =>
  !/\.|^__|^(saved_stack|nrvo)\d*$/.test(name) && (name !== "retval" || returns.kind === "void");

/** Whether this first use gives the whole variable its value. */
function initializes(use: Instruction, name: string | undefined): boolean {
  const isFirstArgument = localName(use.operands[1]) === name;
  return (
    isFirstArgument &&
    (/^llvm\.mem|^_ZNSt.*C[12][BEI]/.test(calleeOf(use)) || (use.op === "call" && !!use.passing[0]?.sret))
  );
}

/** With no `variables` to add to, it only zeroes. */
export function initializeLocals(fn: IrFunction, layout: DataLayout, variables?: LocalVariable[]): void {
  const uses = usesIn(instructionsOf(fn));

  /** Lists the variable, and emits the test of whether the sandbox has chosen it, or all variables, to hold garbage. */
  function wantsGarbage(b: Builder, { result = "" }: Instruction, isLarge: boolean): IrValue {
    if (!variables) return int(0, I1);
    const line = uses.get(result)?.find(({ location }) => location)?.location?.line ?? 0;
    const number = variables.push({ name: sourceName(result), line, isLarge });
    const chosen = b.load(I32, address(WORDS.garbage));
    return b.binary("or", b.compare("eq", chosen, int(number)), b.compare("eq", chosen, int(-1)));
  }

  function fillEnd(b: Builder, variable: Instruction, bytes: IrValue): void {
    const length = b.select(b.compare("ult", bytes, int(USED_STACK_BYTES)), bytes, int(USED_STACK_BYTES));
    const from = b.offset(resultOf(variable), b.binary("sub", bytes, length));
    b.fill(from, int(GARBAGE_BYTE, I8), b.select(wantsGarbage(b, variable, true), length, int(0)));
  }

  const isUnset = ({ result }: Instruction) => {
    const [first] = uses.get(result ?? "") ?? [];
    return first !== undefined && !initializes(first, result);
  };
  const fixed = variablesOf(fn).filter((variable) => isStudents(fn, variable.result) && isUnset(variable));
  if (variables)
    rewrite(fn, (instruction, b) => {
      b.add(instruction);
      const [count] = instruction.operands;
      if (instruction.op === "alloca" && count && isUnset(instruction))
        fillEnd(b, instruction, b.binary("mul", b.toInt(count), int(layout.sizeOf(instruction.allocated))));
    });
  atEntry(fn, (b) => {
    for (const variable of fixed) {
      const [type, bytes] = [variable.allocated, layout.sizeOf(variable.allocated)];
      if (bytes > LARGEST_ZEROED) {
        if (variables) fillEnd(b, variable, int(bytes));
      } else if (isInteger(type)) {
        const garbage = int(
          BigInt.asIntN(8 * bytes, BigInt(`0x${GARBAGE_BYTE.toString(16).repeat(bytes)}`)),
          type,
        );
        b.store(b.select(wantsGarbage(b, variable, false), garbage, int(0, type)), resultOf(variable));
      } else {
        const byte = b.select(wantsGarbage(b, variable, false), int(GARBAGE_BYTE, I8), int(0, I8));
        b.fill(resultOf(variable), byte, int(bytes));
      }
    }
  });
}
