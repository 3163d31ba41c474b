// Where in a function a step can begin.
import type { Block, Instruction, IrFunction, SourceLocation } from "../ir/types.js";
import { calleeOf, instructionsOf } from "../ir/values.js";
import { isSubscript } from "./provenance.js";

/** The statements that are nothing but a jump. */
const JUMP = /^(break|continue|goto|return)\b|^while\s*\(\s*(1|true)\s*\)|^for\s*\(\s*;\s*;/;
/** Enough of a statement to tell whether it is one of those. */
const JUMP_BYTES = 24;

const isSame = (a: SourceLocation, b?: SourceLocation) => a.line === b?.line && a.column === b.column;

/** The blocks of the loops that neither branch nor call. Clang writes a loop's blocks in order, so a jump backwards closes one. */
export function plainLoopBlocks({ blocks }: IrFunction): Set<Block> {
  const places = new Map(blocks.map(({ label }, place) => [label, place]));
  const loops = blocks.flatMap(({ instructions }, end) => {
    const last = instructions.at(-1);
    const starts = last?.op === "br" ? last.labels.map((label) => places.get(label) ?? 0) : [];
    return starts.filter((start) => start <= end).map((start) => blocks.slice(start, end + 1));
  });
  const heads = new Set(loops.map(([head]) => head));
  const isPlain = (block: Block) =>
    block.instructions.every((one) =>
      one.op === "call"
        ? isSubscript(one) || calleeOf(one).startsWith("llvm.")
        : one.op !== "switch" && (one.op !== "br" || one.operands.length === 0 || heads.has(block)),
    );
  return new Set(loops.filter((loop) => loop.every(isPlain)).flat());
}

/**
 * Whether an instruction does the work of the line that it is located at. A jump out of a block does not, nor the destructors
 * at its closing brace. The function's own closing brace is a step, so that what its last line did can be seen.
 */
export function isOwnWork(fn: IrFunction, lines: string[]): (instruction: Instruction) => boolean {
  const end = instructionsOf(fn).find(({ op }) => op === "ret")?.location;
  const encoded = new Map<number, Uint8Array>();
  const textAt = ({ line, column }: SourceLocation) => {
    const bytes = encoded.get(line) ?? new TextEncoder().encode(lines[line - 1]);
    encoded.set(line, bytes);
    return String.fromCharCode(...bytes.subarray(column - 1, column - 1 + JUMP_BYTES));
  };
  return ({ op, operands, location }) => {
    if (!location || op === "phi" || op === "switch" || op === "alloca") return false;
    if (op === "br") return operands.length === 0 && JUMP.test(textAt(location));
    return !textAt(location).startsWith("}") || isSame(location, end);
  };
}
