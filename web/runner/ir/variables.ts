// Values that live in a function's variables, and when they are needed.
import { type Builder, rewrite, variablesOf } from "./builder.js";
import type { Block, Instruction, IrFunction, IrValue, Type } from "./types.js";
import { instructionsOf, local, localName, PTR, resultOf, successorsOf, usesIn } from "./values.js";

/** The variables that are only loaded and stored whole, by name. The optimiser keeps those in registers. */
export function scalarsOf(fn: IrFunction): Map<string, Type> {
  const uses = usesIn(instructionsOf(fn));
  const scalars = variablesOf(fn).filter(({ result = "", allocated }) => {
    const isWhole = (type: Type) =>
      type.kind === allocated.kind && (type.kind !== "int" || type.bits === (allocated as typeof type).bits);
    const isPlain = ({ op, type, operands: [first] }: Instruction) =>
      op === "load"
        ? isWhole(type)
        : op === "store" && first !== undefined && localName(first) !== result && isWhole(first.type);
    return (uses.get(result) ?? []).every(isPlain);
  });
  return new Map(scalars.map(({ result = "", allocated }) => [result, allocated]));
}

/** Puts phis, parameters and every register that leaves its block into variables. Returns those of the parameters. */
export function demoteRegisters(fn: IrFunction): IrValue[] {
  const fixed = new Set<Instruction>(variablesOf(fn));
  const slots = new Map<string | undefined, Type>(fn.parameters.map(({ name, type }) => [name, type]));
  const definitions = new Map(
    fn.blocks.flatMap((block) => block.instructions.map((one) => [one.result, { one, block }] as const)),
  );
  for (const block of fn.blocks)
    for (const { op, operands, result, type } of block.instructions) {
      if (op === "phi") slots.set(result, type);
      for (const value of operands) {
        const definition = value.kind === "local" && definitions.get(value.name);
        if (definition && !fixed.has(definition.one) && (op === "phi" || definition.block !== block))
          slots.set(definition.one.result, value.type);
      }
    }

  const slotOf = (name = "") => local(`${name}.slot`, PTR);
  const reloaded = (b: Builder, value: IrValue) =>
    value.kind === "local" && slots.has(value.name) ? b.load(value.type, slotOf(value.name)) : value;
  const phis = instructionsOf(fn).filter((one) => one.op === "phi");
  for (const block of fn.blocks) block.instructions = block.instructions.filter(({ op }) => op !== "phi");
  rewrite(fn, (instruction, b, block) => {
    instruction.operands = instruction.operands.map((value) => reloaded(b, value));
    // Before it jumps, a block stores the value that it gives to each phi.
    if (instruction === block.instructions.at(-1))
      for (const phi of phis) {
        const value = phi.op === "phi" && phi.operands[phi.labels.indexOf(block.label)];
        if (value) b.store(reloaded(b, value), slotOf(phi.result));
      }
    b.add(instruction);
    if (slots.has(instruction.result)) b.store(resultOf(instruction), slotOf(instruction.result));
  });
  const variables = [...slots].map(
    ([name, allocated]): Instruction => ({
      op: "alloca",
      type: PTR,
      allocated,
      operands: [],
      align: 8,
      result: `${name}.slot`,
    }),
  );
  fn.blocks[0]?.instructions.unshift(...variables);
  return fn.parameters.map(({ name }) => slotOf(name));
}

/** For each block, the scalars whose value may still be read when it begins. */
export function liveScalars({ blocks }: IrFunction, scalars: Map<string, Type>): Map<string, Set<string>> {
  const live = new Map(blocks.map(({ label }) => [label, new Set<string>()]));
  const liveAtStart = ({ instructions }: Block) => {
    const names = new Set(successorsOf(instructions).flatMap((label) => [...(live.get(label) ?? [])]));
    for (const { op, operands } of [...instructions].reverse()) {
      const name = localName(operands.at(-1)) ?? "";
      if (op === "store") names.delete(name);
      else if (op === "load" && scalars.has(name)) names.add(name);
    }
    return names;
  };
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (const block of [...blocks].reverse()) {
      const names = liveAtStart(block);
      hasGrown ||= names.size !== live.get(block.label)?.size;
      live.set(block.label, names);
    }
  }
  return live;
}
