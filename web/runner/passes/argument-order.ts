// Evaluates the arguments of a call from right to left, as g++ does on x86-64. Clang goes from left to right.
import type { Block, Instruction, InstructionOf, IrFunction, SourceLocation } from "../ir/types.js";
import { argumentsOf, calleeOf, localName } from "../ir/values.js";
import { isSubscript } from "./provenance.js";

/** A name, and then a round bracket. Braces and operators fix the order themselves. */
const CALL = /^[\w:]+(\s*<[^(){};]*>)?\s*\(/;

const isTemporary = (name = "") => /^(ref|agg)\.tmp|^byval-temp/.test(name);

const isAfter = (a: SourceLocation, b: SourceLocation) =>
  a.line > b.line || (a.line === b.line && a.column >= b.column);

const hasEffect = (one: Instruction) =>
  one.op === "store"
    ? !isTemporary(localName(one.operands[1]))
    : one.op === "call" && !isSubscript(one) && !calleeOf(one).startsWith("llvm.");

/** The first of these instructions that a value is computed by. */
function startOf(name: string | undefined, before: Instruction[], seen = new Set<string>()): number {
  if (name === undefined || seen.has(name)) return before.length;
  seen.add(name);
  const isPart = (one: Instruction) =>
    one.op !== "alloca" &&
    (one.result === name || (isTemporary(name) && one.operands.some((value) => localName(value) === name)));
  const starts = before.flatMap((one, place) =>
    isPart(one) ? [place, ...one.operands.map((value) => startOf(localName(value), before, seen))] : [],
  );
  return Math.min(before.length, ...starts);
}

function reverseArguments(block: Block, call: InstructionOf<"call">, location: SourceLocation): void {
  const before = block.instructions.slice(0, block.instructions.indexOf(call));
  // What stands before the callee's name is the object of a method, which comes first with g++ too.
  const isArgument = (start: number) => isAfter(before[start]?.location ?? { line: 0, column: 0 }, location);
  const starts = argumentsOf(call)
    .map((value) => startOf(localName(value), before))
    .filter(isArgument);
  const parts = starts.map((start, place) => before.slice(start, starts[place + 1]));
  // An iterator is read from its temporary only after the last argument.
  const isIndependent = (part: Instruction[], place: number) => {
    const earlier = new Set(
      parts
        .slice(0, place)
        .flat()
        .flatMap(({ result, operands }) => [result, ...operands.map(localName).filter(isTemporary)]),
    );
    return (
      part.length > 0 &&
      part.every(
        ({ op, operands }) => op !== "phi" && !operands.some((value) => earlier.has(localName(value) ?? "")),
      )
    );
  };
  // g++ reads a plain local variable only as it makes the call.
  const isPlain = ([first, ...rest]: Instruction[]) =>
    rest.length === 0 && first?.op === "load" && localName(first.operands[0]) !== undefined;
  const [plain, others] = [parts.filter(isPlain), parts.filter((part) => !isPlain(part))];
  if (!others.flat().some(hasEffect) || !parts.every(isIndependent)) return;
  block.instructions.splice(
    starts[0] as number,
    parts.flat().length,
    ...others.reverse().flat(),
    ...plain.flat(),
  );
}

export function orderArguments(fn: IrFunction, source: string): void {
  const lines = source.split("\n");
  const textAt = ({ line, column }: SourceLocation) =>
    new TextDecoder().decode(new TextEncoder().encode(lines[line - 1]).subarray(column - 1));
  // All that a macro stands for is located at its name.
  const macros = new Map(
    Array.from(source.matchAll(/#\s*define\s+(\w+)[ \t](.*)/g), ([, name, body = ""]) => [name, body]),
  );
  // A macro counts as a call if its body has one, and neither a brace nor a `<`, as in `<<`, that would fix the order.
  const isCall = (text: string) =>
    CALL.test(text) || /^[^{<]*\w\s*\([^{<]*$/.test(macros.get(/^\w+/.exec(text)?.[0]) ?? "");
  for (const block of fn.blocks)
    for (const call of [...block.instructions])
      if (call.op === "call" && call.operands.length > 2 && call.location && isCall(textAt(call.location)))
        reverseArguments(block, call, call.location);
}
