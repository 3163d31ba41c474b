// Writes instructions into a function.
import type {
  BinaryOp,
  Block,
  CastOp,
  Instruction,
  IrFunction,
  IrValue,
  Operation,
  SourceLocation,
  Type,
} from "./types.js";
import { global, I1, I8, I32, instructionsOf, int, PTR, resultOf, VOID } from "./values.js";

/** How many names each function has been given. */
const counters = new WeakMap<IrFunction, number>();

export class Builder {
  readonly blocks: Block[] = [];
  /** Given to all that is emitted. */
  location?: SourceLocation;

  constructor(readonly fn: IrFunction) {}

  get label(): string {
    return (this.blocks.at(-1) as Block).label;
  }

  newName(): string {
    const count = counters.get(this.fn) ?? 0;
    counters.set(this.fn, count + 1);
    return `leaper.${count}`;
  }

  startBlock(label: string): void {
    this.blocks.push({ label, instructions: [] });
  }

  add(instruction: Instruction): IrValue {
    (this.blocks.at(-1) as Block).instructions.push(instruction);
    return resultOf(instruction);
  }

  emit(operation: Operation, result = operation.type.kind === "void" ? undefined : this.newName()): IrValue {
    return this.add({ ...operation, result, location: this.location });
  }

  /** Defines a register as a value that exists already. */
  alias(result: string | undefined, value: IrValue): void {
    this.emit({ op: "bitcast", type: value.type, operands: [value] }, result);
  }

  alloca(allocated: Type, count?: IrValue, result?: string): IrValue {
    return this.emit(
      { op: "alloca", type: PTR, allocated, operands: count ? [count] : [], align: 16 },
      result,
    );
  }

  load(type: Type, pointer: IrValue): IrValue {
    return this.emit({ op: "load", type, operands: [pointer] });
  }

  store(value: IrValue, pointer: IrValue, isVolatile = false): void {
    this.emit({ op: "store", type: VOID, operands: [value, pointer], isVolatile });
  }

  call(callee: string, type: Type, ...args: IrValue[]): IrValue {
    return this.emit({ op: "call", type, operands: [global(callee), ...args], passing: [] });
  }

  copy(to: IrValue, from: IrValue, bytes: number): void {
    this.call("llvm.memcpy.p0.p0.i32", VOID, to, from, int(bytes), int(0, I1));
  }

  fill(to: IrValue, byte: IrValue, bytes: IrValue): void {
    this.call("llvm.memset.p0.i32", VOID, to, byte, bytes, int(0, I1));
  }

  binary(op: BinaryOp, a: IrValue, b: IrValue): IrValue {
    return this.emit({ op, type: a.type, operands: [a, b] });
  }

  compare(predicate: string, a: IrValue, b: IrValue): IrValue {
    return this.emit({ op: "icmp", type: I1, predicate, operands: [a, b] });
  }

  select(condition: IrValue, yes: IrValue, no: IrValue): IrValue {
    return this.emit({ op: "select", type: yes.type, operands: [condition, yes, no] });
  }

  cast(op: CastOp, value: IrValue, type: Type): IrValue {
    return this.emit({ op, type, operands: [value] });
  }

  /** An integer or a pointer as an integer of this type. A truth value becomes 0 or 1, and others keep their sign. */
  toInt(value: IrValue, type = I32): IrValue {
    if (value.type.kind !== "int" || type.kind !== "int") return this.cast("ptrtoint", value, type);
    if (value.type.bits === type.bits) return value;
    return this.cast(
      type.bits < value.type.bits ? "trunc" : value.type.bits === 1 ? "zext" : "sext",
      value,
      type,
    );
  }

  offset(pointer: IrValue, bytes: number | IrValue, result?: string): IrValue {
    const operands = [pointer, typeof bytes === "number" ? int(bytes) : bytes];
    return this.emit({ op: "getelementptr", type: PTR, source: I8, flags: ["inbounds"], operands }, result);
  }

  jump(label: string): void {
    this.emit({ op: "br", type: VOID, operands: [], labels: [label] });
  }

  branch(condition: IrValue, yes: string, no: string): void {
    this.emit({ op: "br", type: VOID, operands: [condition], labels: [yes, no] });
  }

  switch(value: IrValue, otherwise: string, cases: [number, string][]): void {
    const operands = [value, ...cases.map(([number]) => int(number, value.type))];
    this.emit({
      op: "switch",
      type: VOID,
      operands,
      labels: [otherwise, ...cases.map(([, label]) => label)],
    });
  }

  ret(value?: IrValue): void {
    this.emit({ op: "ret", type: VOID, operands: value && value.type.kind !== "void" ? [value] : [] });
  }

  /** Returns the labels of the blocks that lead to what follows: with the body, and without. */
  when(condition: IrValue, body: () => void): [string, string] {
    const [before, then, after] = [this.label, this.newName(), this.newName()];
    this.branch(condition, then, after);
    this.startBlock(then);
    body();
    const last = this.label;
    this.jump(after);
    this.startBlock(after);
    return [last, before];
  }

  /** `usual`, or where the condition holds, what `other` computes. */
  unless(condition: IrValue, usual: IrValue, other: () => IrValue): IrValue {
    let value = usual;
    const labels = this.when(condition, () => {
      value = other();
    });
    return this.emit({ op: "phi", type: usual.type, operands: [value, usual], labels });
  }
}

export function newFunction(
  head: Omit<IrFunction, "blocks" | "attributes">,
  body: (builder: Builder) => void,
): IrFunction {
  const builder = new Builder({ ...head, attributes: [], blocks: [] });
  builder.startBlock("entry");
  body(builder);
  return Object.assign(builder.fn, { blocks: builder.blocks });
}

/** Builds a function's body anew. `visit` adds the instruction or what replaces it, and may split blocks. It sees no phi. */
export function rewrite(
  fn: IrFunction,
  visit: (instruction: Instruction, builder: Builder, block: Block) => void,
): void {
  const builder = new Builder(fn);
  const lastPartOf = new Map<string, string>();
  for (const block of fn.blocks) {
    builder.startBlock(block.label);
    for (const instruction of block.instructions) {
      builder.location = instruction.location;
      if (instruction.op === "phi") builder.add(instruction);
      else visit(instruction, builder, block);
    }
    lastPartOf.set(block.label, builder.label);
  }
  // A phi names the block that jumps to it, which is now the last part of any block that was split.
  for (const phi of instructionsOf(fn))
    if (phi.op === "phi") phi.labels = phi.labels.map((label) => lastPartOf.get(label) ?? label);
  fn.blocks = builder.blocks;
}

/** The allocas of a fixed size, which stand first in a function. */
export const variablesOf = ({ blocks }: IrFunction) =>
  (blocks[0]?.instructions ?? []).flatMap((one) =>
    one.op === "alloca" && one.operands.length === 0 ? one : [],
  );

/** Emits code that runs first. */
export function atEntry(fn: IrFunction, emit: (builder: Builder) => void): void {
  const variables: Instruction[] = variablesOf(fn);
  const [entry] = fn.blocks as [Block];
  entry.instructions = [...variables, ...entry.instructions.filter((one) => !variables.includes(one))];
  const first = entry.instructions[variables.length];
  rewrite(fn, (instruction, builder) => {
    if (instruction === first) {
      builder.location = undefined;
      emit(builder);
    }
    builder.add(instruction);
  });
}
