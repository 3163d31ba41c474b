// The sizes of types, and the places of their parts.
import type { Module, Type } from "./types.js";

interface TypeLayout {
  size: number;
  align: number;
  offsets: number[];
}

const SIZES = { void: 1, ptr: 4, float: 4, double: 8, fp128: 16 };

export const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

export class DataLayout {
  readonly #known = new Map<Type, TypeLayout>();

  constructor(private readonly module: Pick<Module, "types">) {}

  resolve(type: Type): Type {
    return type.kind === "named"
      ? (this.module.types.get(type.name) ?? { kind: "struct", fields: [] })
      : type;
  }

  sizeOf(type: Type): number {
    return this.#layoutOf(type).size;
  }

  alignOf(type: Type): number {
    return this.#layoutOf(type).align;
  }

  /** An array's element or a struct's field. */
  partOf(whole: Type, index: number): { type: Type; offset: number } {
    const type = this.resolve(whole);
    if (type.kind === "array") return { type: type.element, offset: index * this.sizeOf(type.element) };
    const field = type.kind === "struct" && type.fields[index];
    if (!field) throw new Error(`A type of the kind ${type.kind} has no part ${index}.`);
    return { type: field, offset: this.#layoutOf(type).offsets[index] ?? 0 };
  }

  #layoutOf(given: Type): TypeLayout {
    const type = this.resolve(given);
    const layout = this.#known.get(type) ?? this.#measure(type);
    this.#known.set(type, layout);
    return layout;
  }

  #measure(type: Type): TypeLayout {
    if (type.kind === "array")
      return {
        size: type.length * this.sizeOf(type.element),
        align: this.alignOf(type.element),
        offsets: [],
      };
    if (type.kind !== "struct") {
      // An integer takes whole bytes, rounded up to a power of two.
      const size =
        type.kind === "int" ? 2 ** Math.ceil(Math.log2(Math.ceil(type.bits / 8))) : SIZES[type.kind as "ptr"];
      return { size, align: Math.min(size, 16), offsets: [] };
    }
    let [size, align] = [0, 1];
    const offsets = type.fields.map((field) => {
      const step = type.isPacked ? 1 : this.alignOf(field);
      const offset = roundUp(size, step);
      [size, align] = [offset + this.sizeOf(field), Math.max(align, step)];
      return offset;
    });
    return { size: roundUp(size, align), align, offsets };
  }
}
