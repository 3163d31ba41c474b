// Finds the reads and writes of a function: its loads and stores, and the elements that it hands on by reference.
import type { DataLayout } from "../ir/layout.js";
import type { Instruction, InstructionOf, IrValue } from "../ir/types.js";
import { argumentsOf, calleeOf, localName, numberIn, operand, usesIn } from "../ir/values.js";
import type { SiteTable } from "./probes.js";
import { type Extent, isSubscript, type Provenance, type Provenances } from "./provenance.js";

export interface Access {
  kind: "load" | "store";
  /** Which of the instruction's operands is the pointer. */
  place: number;
  pointer: IrValue;
  provenance: Provenance;
  site: number;
}

/** Input, and assignment to an object, write through the reference that they are given. */
const WRITES_ARGUMENT = /scanf$|basic_istream|4swap/;
/** `aS` is the mangled name of `operator=`. */
const WRITES_THIS = /aSE|aSB/;
/** A larger copy is no single element's. */
const LARGEST_ELEMENT = 256;

type OperandAccess = [place: number, kind: Access["kind"], bytes: number];

function ofCall(call: InstructionOf<"call">): OperandAccess[] {
  const [callee, args] = [calleeOf(call), argumentsOf(call)];
  if (/^llvm\.mem(cpy|move)/.test(callee)) {
    const bytes = numberIn(args[2]) ?? LARGEST_ELEMENT;
    return bytes < LARGEST_ELEMENT
      ? [
          [1, "store", bytes],
          [2, "load", bytes],
        ]
      : [];
  }
  // What the callee touches is unknown, so a reference counts as one byte. The container of a subscript is a row, which counts as none.
  return args.flatMap((_, place): OperandAccess[] => {
    if (!call.passing[place]?.isReference && !callee.endsWith("scanf")) return [];
    const writes = WRITES_ARGUMENT.test(callee) || (place === 0 && WRITES_THIS.test(callee));
    return [[place + 1, writes ? "store" : "load", isSubscript(call) ? 0 : 1]];
  });
}

const storageOf = (extent: Extent) =>
  "container" in extent ? "container" : extent.kind === "array" && !extent.isWhole ? "part" : "variable";

export function findAccesses(
  table: SiteTable,
  provenances: Provenances,
  layout: DataLayout,
): Map<Instruction, Access[]> {
  const uses = usesIn(table.instructions);
  const usesOf = (name: string | undefined) => uses.get(name ?? "") ?? [];

  /** A pointer variable that is set once and only ever dereferenced is a reference, so its element is accessed. */
  function ofBinding(store: Instruction): OperandAccess[] {
    const loads = usesOf(localName(store.operands[1])).filter((use) => use !== store);
    const pointerUses = loads.flatMap(({ result }) => usesOf(result).map((use) => ({ use, result })));
    const isDereference = ({ use, result }: (typeof pointerUses)[number]) =>
      use.op === "load" ||
      (use.op === "store" && localName(use.operands[1]) === result) ||
      (use.op === "getelementptr" && use.operands.length > 2) ||
      (use.op === "call" &&
        use.passing[use.operands.findIndex((one) => localName(one) === result) - 1]?.isReference);
    if (
      pointerUses.length === 0 ||
      !loads.every(({ op }) => op === "load") ||
      !pointerUses.every(isDereference)
    )
      return [];
    return [[0, pointerUses.some(({ use }) => use.op === "store") ? "store" : "load", 1]];
  }

  function ofInstruction(instruction: Instruction): OperandAccess[] {
    if (instruction.op === "load") return [[0, "load", layout.sizeOf(instruction.type)]];
    const isElement = ([place]: OperandAccess) =>
      provenances.of(operand(instruction, place)).extent !== undefined;
    if (instruction.op === "call") return ofCall(instruction).filter(isElement);
    if (instruction.op !== "store") return [];
    const { type } = operand(instruction, 0);
    return [
      [1, "store", layout.sizeOf(type)],
      ...(type.kind === "ptr" ? ofBinding(instruction).filter(isElement) : []),
    ];
  }

  const accessesOf = (instruction: Instruction) =>
    ofInstruction(instruction).map(([place, kind, bytes]): Access => {
      const pointer = operand(instruction, place);
      const provenance = provenances.of(pointer);
      const { name, indices, extent } = provenance;
      const lengths = indices.map(({ length }) => length ?? 0);
      const site = table.add(instruction, kind, name, {
        lengths,
        bytes,
        storage: extent && storageOf(extent),
      });
      return { kind, place, pointer, provenance, site };
    });
  return new Map(table.instructions.map((instruction) => [instruction, accessesOf(instruction)]));
}
