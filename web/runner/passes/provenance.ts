// Follows, within one function, which array and which indices each pointer stands for.
import type { DataLayout } from "../ir/layout.js";
import type { Instruction, InstructionOf, IrValue } from "../ir/types.js";
import {
  argumentsOf,
  calleeOf,
  definitionsIn,
  int,
  localName,
  numberIn,
  operand,
  resultOf,
} from "../ir/values.js";
import { sourceName } from "./source-names.js";

/** The storage round a pointer. */
export type Extent =
  | { kind: "array"; start: IrValue; bytes: number; isWhole: boolean }
  | { kind: "variable-length"; start: IrValue; count: IrValue; elementBytes: number }
  | { kind: "vector" | "string"; container: IrValue; element: IrValue };

export interface Provenance {
  /** The variable that it is part of, with the numbers of any fields: `q.1`. */
  name: string;
  /** Outermost first. The length is known for a true array's. */
  indices: { value: IrValue; length?: number }[];
  extent?: Extent;
}

/** The mangled `operator[]` of a vector, an array or a string. It captures the container and the first letter of its element's type. */
const SUBSCRIPT = /^_ZNK?St3__2(6vector|5array|12basic_string)I(.).*EixB/;

export const isSubscript = (instruction: Instruction): boolean => SUBSCRIPT.test(calleeOf(instruction));

const withoutLengths = ({ indices }: Provenance) => indices.map(({ value }) => ({ value }));

export class Provenances {
  readonly #known = new Map<string | undefined, Provenance>();
  readonly #definitions: Map<string | undefined, Instruction>;

  constructor(
    instructions: Instruction[],
    private readonly layout: DataLayout,
  ) {
    this.#definitions = definitionsIn(instructions);
    for (const instruction of instructions) {
      const provenance = instruction.result !== undefined && this.#follow(instruction);
      if (provenance) this.#known.set(instruction.result, provenance);
    }
  }

  of(pointer: IrValue): Provenance {
    if (pointer.kind === "expression") return this.of(operand(pointer.operation, 0));
    return (
      this.#known.get(localName(pointer)) ?? {
        name: "name" in pointer ? sourceName(pointer.name) : "",
        indices: [],
      }
    );
  }

  #follow(instruction: Instruction): Provenance | undefined {
    if (instruction.op === "getelementptr") return this.#offset(instruction);
    if (instruction.op === "call" && isSubscript(instruction)) return this.#subscript(instruction);
    const [first] = instruction.operands;
    if (instruction.op === "alloca" && first) {
      const [start, elementBytes] = [resultOf(instruction), this.layout.sizeOf(instruction.allocated)];
      return {
        name: instruction.result ?? "",
        indices: [],
        extent: { kind: "variable-length", start, count: first, elementBytes },
      };
    }
    if (instruction.op !== "load" || instruction.type.kind !== "ptr" || !first) return undefined;
    return { name: this.of(first).name, indices: withoutLengths(this.of(first)) };
  }

  #subscript(call: InstructionOf<"call">): Provenance {
    const [container, value] = argumentsOf(call) as [IrValue, IrValue];
    const [, kind, elementType] = SUBSCRIPT.exec(calleeOf(call)) ?? [];
    const outer = this.of(container);
    // An element of a vector<bool> has no address.
    const hasElements = kind === "12basic_string" || (kind === "6vector" && elementType !== "b");
    const extent: Extent = {
      kind: kind === "6vector" ? "vector" : "string",
      container,
      element: resultOf(call),
    };
    return {
      name: outer.name,
      indices: [...withoutLengths(outer), { value }],
      extent: hasElements ? extent : undefined,
    };
  }

  #offset({ source, operands, result }: InstructionOf<"getelementptr">): Provenance {
    const [base, first = int(0), second] = operands as [IrValue, ...IrValue[]];
    const outer = this.of(base);
    const { name, indices, extent } = outer;
    // With one index, it is arithmetic on a pointer. With two, the second selects a struct's field or an array's element.
    if (!second) {
      const isVariableLength = extent?.kind === "variable-length" && result?.startsWith("arrayidx");
      // The row of a variable-length array is the first factor of its offset.
      const product = this.#definitions.get(localName(first));
      const value = isVariableLength && product?.op === "mul" ? operand(product, 0) : first;
      return {
        name,
        indices: [...withoutLengths(outer), { value }],
        extent: isVariableLength ? extent : undefined,
      };
    }
    if (source.kind !== "array") return { name: `${name}.${numberIn(second)}`, indices, extent };
    const bytes = this.layout.sizeOf(source);
    const variable = this.#definitions.get(localName(base));
    const isWhole =
      base.kind === "global" ||
      (variable?.op === "alloca" && this.layout.sizeOf(variable.allocated) === bytes);
    return {
      name,
      indices: [...indices, { value: second, length: source.length }],
      extent: extent ?? { kind: "array", start: base, bytes, isWhole },
    };
  }
}
