// Common types and values, and ways to look through them.
import type { Global, Instruction, IrFunction, IrValue, Module, Operation, Type } from "./types.js";

const intType = (bits: number): Type => ({ kind: "int", bits });
export const [I1, I8, I32, I64] = [intType(1), intType(8), intType(32), intType(64)];
export const PTR: Type = { kind: "ptr" };
export const VOID: Type = { kind: "void" };

export const int = (value: number | bigint, type = I32): IrValue => ({
  kind: "int",
  type,
  value: BigInt(value),
});
export const local = (name: string, type: Type): IrValue => ({ kind: "local", name, type });
export const global = (name: string): IrValue => ({ kind: "global", name, type: PTR });
export const zero = (type: Type): IrValue => ({ kind: "literal", type, text: "zeroinitializer" });

export const address = (at: number): IrValue => ({
  kind: "expression",
  type: PTR,
  operation: { op: "inttoptr", type: PTR, operands: [int(at)] },
});

export const resultOf = ({ result = "", type }: Instruction): IrValue => local(result, type);

export const operand = ({ operands }: Operation, place: number): IrValue => operands[place] as IrValue;

export const localName = (value?: IrValue): string | undefined =>
  value?.kind === "local" ? value.name : undefined;
export const globalName = (value?: IrValue): string | undefined =>
  value?.kind === "global" ? value.name : undefined;
export const numberIn = (value?: IrValue): number | undefined =>
  value?.kind === "int" ? Number(value.value) : undefined;

/** Whether it is an integer that a variable can hold, and no truth value. */
export const isInteger = (type: Type): boolean => type.kind === "int" && type.bits >= 8 && type.bits <= 64;

/** Empty for a call through a pointer, and for anything that is no call. */
export const calleeOf = (instruction: Instruction): string =>
  (instruction.op === "call" && globalName(instruction.operands[0])) || "";

export const argumentsOf = (call: Operation): IrValue[] => call.operands.slice(1);

/** The labels of the blocks that the last of these instructions may jump to. */
export function successorsOf(instructions: Instruction[]): string[] {
  const last = instructions.at(-1);
  return last && "labels" in last ? last.labels : [];
}

/** Every pass calls this, and `flatMap` takes ten times as long. */
export function instructionsOf({ blocks }: IrFunction): Instruction[] {
  const all: Instruction[] = [];
  for (const { instructions } of blocks) for (const one of instructions) all.push(one);
  return all;
}

/** Whether it is a function that has no body here, such as one of the C library's. */
export const isPrototype = (symbol: IrFunction | Global): boolean =>
  "blocks" in symbol && symbol.blocks.length === 0;

export const definedFunctions = ({ functions }: Module): IrFunction[] =>
  functions.filter((fn) => !isPrototype(fn));

export const studentFunctions = ({ functions }: Module): IrFunction[] =>
  functions.filter(({ line }) => line !== undefined);

export function isZero(value: IrValue): boolean {
  if (value.kind === "aggregate") return value.elements.every(isZero);
  if (value.kind === "int") return value.value === 0n;
  return (
    value.kind === "literal" && ["zeroinitializer", "null", "undef", "0.000000e+00"].includes(value.text)
  );
}

/** Applies `change` to a value and to all that it is made of, the parts first. */
export function mapValue(value: IrValue, change: (value: IrValue) => IrValue): IrValue {
  if (value.kind !== "aggregate" && value.kind !== "expression") return change(value);
  const within = (values: IrValue[]) => values.map((one) => mapValue(one, change));
  if (value.kind === "aggregate") return change({ ...value, elements: within(value.elements) });

  return change({ ...value, operation: { ...value.operation, operands: within(value.operation.operands) } });
}

export function mapOperands(instructions: Instruction[], change: (value: IrValue) => IrValue): void {
  for (const instruction of instructions)
    instruction.operands = instruction.operands.map((value) => mapValue(value, change));
}

export function mapModule(module: Module, change: (value: IrValue) => IrValue): void {
  for (const one of module.globals) one.initializer &&= mapValue(one.initializer, change);
  for (const fn of module.functions)
    for (const { instructions } of fn.blocks) mapOperands(instructions, change);
}

/** `rename` returns nothing for a symbol that keeps its name. Each use of an alias also becomes a use of its target. */
export function renameSymbols(
  module: Module,
  rename: (symbol: IrFunction | Global) => string | undefined,
): void {
  const names = new Map(module.aliases);
  for (const symbol of [...module.functions, ...module.globals]) {
    const name = rename(symbol);
    if (name === undefined) continue;
    names.set(symbol.name, name);
    symbol.name = name;
  }
  module.aliases.clear();
  if (names.size === 0) return;

  mapModule(module, (value) =>
    value.kind === "global" && names.has(value.name) ? global(names.get(value.name) as string) : value,
  );
}

/** The instructions that use each register. */
export function usesIn(instructions: Instruction[]): Map<string, Instruction[]> {
  const uses = new Map<string, Instruction[]>();
  for (const instruction of instructions)
    for (const name of new Set(instruction.operands.map(localName)))
      if (name !== undefined && !uses.get(name)?.push(instruction)) uses.set(name, [instruction]);
  return uses;
}

export const definitionsIn = (instructions: Instruction[]): Map<string | undefined, Instruction> =>
  new Map(instructions.flatMap((one) => (one.result === undefined ? [] : [[one.result, one]])));

/** Declarations for the functions that passes have called without declaring them. */
export function undeclaredIn({ functions }: Module): IrFunction[] {
  const known = new Set(["", ...functions.map(({ name }) => name)]);
  const declarations: IrFunction[] = [];
  for (const fn of functions)
    for (const call of instructionsOf(fn)) {
      const name = calleeOf(call);
      if (known.has(name)) continue;
      known.add(name);
      const parameters = argumentsOf(call).map(({ type }) => ({ type, name: "" }));
      declarations.push({ name, returns: call.type, parameters, attributes: [], blocks: [] });
    }
  return declarations;
}
