// Programs are compiled for 64 bits, so that `long`, `size_t` and `sizeof` are the judge's, and run in 32 bits, which every browser has.
import { rewrite, variablesOf } from "../ir/builder.js";
import { UnknownIr } from "../ir/tokens.js";
import type { IrFunction, IrValue, Module, Passing, Type } from "../ir/types.js";
import {
  calleeOf,
  definedFunctions,
  I32,
  I64,
  instructionsOf,
  int,
  isPrototype,
  localName,
  mapModule,
  operand,
  PTR,
  renameSymbols,
  VOID,
  zero,
} from "../ir/values.js";

/** A pointer in memory keeps its 8 bytes and its alignment, and uses the first four. */
const SLOT_FIELDS: Type[] = [PTR, I32, { kind: "array", length: 0, element: I64 }];
const SLOT: Type = { kind: "named", name: "leaper.pointer" };

function inMemory(type: Type): Type {
  if (type.kind === "array") return { ...type, element: inMemory(type.element) };
  if (type.kind === "struct") return { ...type, fields: type.fields.map(inMemory) };
  return type.kind === "ptr" ? SLOT : type;
}

function asStored(value: IrValue): IrValue {
  if (value.type.kind === "ptr")
    return { kind: "aggregate", type: SLOT, elements: [value, ...SLOT_FIELDS.slice(1).map(zero)] };
  const type = inMemory(value.type);
  return value.kind === "aggregate"
    ? { ...value, type, elements: value.elements.map(asStored) }
    : { ...value, type };
}

function widenPassing(passing: Passing): void {
  passing.byval &&= inMemory(passing.byval);
  passing.sret &&= inMemory(passing.sret);
}

/** A variable that only ever holds one pointer needs no slot, and later passes can keep it in a register. */
function widenVariables(fn: IrFunction): void {
  const addressTaken = new Set(
    instructionsOf(fn).flatMap(({ op, operands }) =>
      op === "load" ? [] : operands.slice(0, op === "store" ? 1 : undefined).map(localName),
    ),
  );
  for (const one of instructionsOf(fn))
    if (
      one.op === "alloca" &&
      (one.allocated.kind !== "ptr" || one.operands.length > 0 || addressTaken.has(one.result))
    )
      one.allocated = inMemory(one.allocated);
}

function widenFunction(fn: IrFunction): void {
  widenVariables(fn);
  const unions = new Set(
    variablesOf(fn).flatMap(({ allocated, result }) =>
      allocated.kind === "named" && allocated.name.startsWith("union.") ? result : [],
    ),
  );
  rewrite(fn, (instruction, builder) => {
    if (instruction.type.kind === "struct" && instruction.type.fields.some(({ kind }) => kind === "ptr"))
      throw new UnknownIr(`A struct of pointers is held in a register of ${fn.name}.`);
    if (instruction.op === "getelementptr") instruction.source = inMemory(instruction.source);
    if (instruction.op === "call") instruction.passing.forEach(widenPassing);
    builder.add(instruction);
    // std::hash reads a pointer as a number, through a union.
    if (
      instruction.op === "store" &&
      operand(instruction, 0).type.kind === "ptr" &&
      unions.has(localName(instruction.operands[1]))
    )
      builder.store(int(0), builder.offset(operand(instruction, 1), 4));
  });
}

export function widenPointers(module: Module): void {
  for (const [name, type] of module.types) module.types.set(name, inMemory(type));
  module.types.set("leaper.pointer", { kind: "struct", fields: SLOT_FIELDS });
  mapModule(module, (value) =>
    value.kind === "expression" && value.operation.op === "getelementptr"
      ? { ...value, operation: { ...value.operation, source: inMemory(value.operation.source) } }
      : value,
  );
  for (const one of module.globals.filter(({ name }) => !name.startsWith("llvm."))) {
    one.type = inMemory(one.type);
    one.initializer &&= asStored(one.initializer);
  }
  for (const fn of module.functions) {
    fn.parameters.forEach(widenPassing);
    if (fn.blocks.length > 0) widenFunction(fn);
  }
}

/** The C library's functions of `long`, which have twins for `long long`. */
const LONG_FUNCTIONS = new Map([
  ...["abs", "round", "roundf", "rint"].map((name) => [`l${name}`, `ll${name}`] as const),
  ...["round", "rint"].flatMap((name) =>
    ["f32", "f64", "f128"].map(
      (type) => [`llvm.l${name}.i64.${type}`, `llvm.ll${name}.i64.${type}`] as const,
    ),
  ),
  ...["atol", "strtol", "strtoul"].map((name) => [name, `${name}l`] as const),
]);
/** In these, every 64-bit integer is a `size_t`. */
const SIZE_FUNCTIONS =
  /^(mem(cpy|move|set|cmp|chr)|str(n?len|n(cpy|cat|cmp|casecmp)|c?spn)|b(cmp|zero|search)|qsort|malloc(_usable_size)?|snprintf)$/;

/** C may call these undeclared, as if they returned an `int`. Clang knows the types of most others by itself. */
const VOID_FUNCTIONS = /^(qsort|srand(om|48)?|leaper_(setbuf|clearerr|perror))$/;

const narrowed = (type: Type) => (type.kind === "int" && type.bits === 64 ? I32 : type);

/** Makes calls fit the 32-bit C library. Each variadic argument takes 8 bytes, as it takes a register on the judge. */
export function adaptCalls(module: Module): void {
  renameSymbols(module, (symbol) => (isPrototype(symbol) ? LONG_FUNCTIONS.get(symbol.name) : undefined));
  // A program that calls both twins now declares one of them twice.
  module.functions = [...new Map(module.functions.map((fn) => [fn.name, fn])).values()];
  const prototypes = (names: RegExp) =>
    module.functions.filter((fn) => isPrototype(fn) && names.test(fn.name));
  const [sizeFunctions, voidFunctions] = [prototypes(SIZE_FUNCTIONS), prototypes(VOID_FUNCTIONS)];
  for (const fn of voidFunctions) fn.returns = VOID;
  for (const fn of definedFunctions(module))
    rewrite(fn, (call, builder) => {
      if (call.op !== "call") return void builder.add(call);
      const isCallee = ({ name }: IrFunction) => name === calleeOf(call);
      const takesSizes = sizeFunctions.some(isCallee);
      if (voidFunctions.some(isCallee)) [call.type, call.result] = [VOID, undefined];
      const fixed = call.fixed?.length ?? Number.POSITIVE_INFINITY;
      call.operands = call.operands.map((value, place) => {
        const { type } = value;
        // The callee is operand 0, so the variadic arguments are those after `fixed`.
        if (place <= fixed)
          return place > 0 && takesSizes && narrowed(type) !== type ? builder.toInt(value) : value;
        const isNarrow = type.kind === "ptr" || (type.kind === "int" && type.bits < 64);
        if (!isNarrow || call.passing[place - 1]?.byval) return value;
        call.passing[place - 1] = {};
        return builder.cast(type.kind === "ptr" ? "ptrtoint" : "zext", value, I64);
      });
      if (takesSizes) call.fixed &&= call.fixed.map(narrowed);
      if (!takesSizes || narrowed(call.type) === call.type) return void builder.add(call);
      const result = builder.emit({ ...call, type: I32 });
      builder.emit({ op: "zext", type: call.type, operands: [result] }, call.result);
    });
  for (const fn of sizeFunctions) {
    fn.returns = narrowed(fn.returns);
    for (const parameter of fn.parameters) parameter.type = narrowed(parameter.type);
  }
}
