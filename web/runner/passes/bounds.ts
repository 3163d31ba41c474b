// Tests each index. An access outside its array asks the sandbox where it should go.
import { type Builder, rewrite } from "../ir/builder.js";
import type { Instruction, IrFunction, IrValue } from "../ir/types.js";
import { I8, I32, I64, int, PTR } from "../ir/values.js";
import type { Access } from "./accesses.js";
import type { Extent } from "./provenance.js";

/** Where libc++ keeps these, in a vector and in a string. */
const VECTOR = { end: 8, capacity: 16 };
const STRING = { longSize: 8, longCapacity: 16, shortSize: 23, shortCapacity: 23 };

interface Bounds {
  start: IrValue;
  bytes: IrValue;
  /** The bytes that belong to it, though they hold no element. It is worked out only after a test has failed. */
  capacity(): IrValue;
}

function boundsOf(b: Builder, extent: Extent, index: IrValue): Bounds {
  if (extent.kind === "array")
    return { start: extent.start, bytes: int(extent.bytes), capacity: () => int(extent.bytes) };
  if (extent.kind === "variable-length") {
    const bytes = b.binary("mul", b.toInt(extent.count), int(extent.elementBytes));
    return { start: extent.start, bytes, capacity: () => bytes };
  }
  const word = (offset: number) => b.load(I32, b.offset(extent.container, offset));
  if (extent.kind === "vector") {
    const start = b.load(PTR, extent.container);
    const upTo = (offset: number) => b.binary("sub", word(offset), b.toInt(start));
    return { start, bytes: upTo(VECTOR.end), capacity: () => upTo(VECTOR.capacity) };
  }
  // A long string has the top bit of this byte set. Either kind begins `index` bytes before the element.
  const shortSize = b.toInt(b.load(I8, b.offset(extent.container, STRING.shortSize)));
  const isLong = b.compare("slt", shortSize, int(0));
  return {
    start: b.cast("inttoptr", b.binary("sub", b.toInt(extent.element), b.toInt(index)), PTR),
    // The NUL at its end may be read.
    bytes: b.binary("add", b.select(isLong, word(STRING.longSize), shortSize), int(1)),
    capacity: () => b.select(isLong, word(STRING.longCapacity), int(STRING.shortCapacity)),
  };
}

/** The pointer itself if its indices are in range, and otherwise the one that the sandbox gives for it. */
function guarded(b: Builder, { pointer, site, provenance: { indices } }: Access, extent: Extent): IrValue {
  const containerIndex = indices.filter(({ length }) => !length).at(-1)?.value ?? int(0);
  const { start, bytes, capacity } = boundsOf(b, extent, containerIndex);
  const tests = indices.flatMap(({ value, length }) =>
    length ? b.compare("uge", b.toInt(value, I64), int(length, I64)) : [],
  );
  if (extent.kind !== "array" || tests.length === 0)
    tests.push(b.compare("uge", b.binary("sub", b.toInt(pointer), b.toInt(start)), bytes));
  const isOutside = tests.reduce((either, test) => b.binary("or", either, test));
  return b.unless(isOutside, pointer, () => {
    const firstThree = [0, 1, 2].map((axis) => b.toInt(indices[axis]?.value ?? int(0)));
    return b.call("leaper.outside", PTR, int(site), pointer, start, bytes, capacity(), ...firstThree);
  });
}

export function checkBounds(fn: IrFunction, accesses: Map<Instruction, Access[]>): void {
  rewrite(fn, (instruction, builder) => {
    for (const access of accesses.get(instruction) ?? []) {
      const { provenance, place } = access;
      if (provenance.extent) instruction.operands[place] = guarded(builder, access, provenance.extent);
    }
    builder.add(instruction);
  });
}
