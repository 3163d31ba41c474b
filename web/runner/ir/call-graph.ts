// Which functions may call which.
import { printType } from "./print.js";
import type { Instruction, IrFunction, IrValue, Module, Type } from "./types.js";
import { argumentsOf, calleeOf, definedFunctions, instructionsOf, mapValue } from "./values.js";

const signature = (returns: Type, parameters: { type: Type }[]) =>
  [returns, ...parameters.map(({ type }) => type)].map(printType).join();

export class CallGraph {
  readonly #defined: Map<string, IrFunction>;
  /** The functions whose address is taken, by their signature. */
  readonly #indirect = new Map<string, IrFunction[]>();

  constructor(module: Module) {
    const functions = definedFunctions(module);
    this.#defined = new Map(functions.map((fn) => [fn.name, fn]));
    const taken = new Set<IrFunction | undefined>();
    const note = (part: IrValue) => {
      if (part.kind === "global") taken.add(this.#defined.get(part.name));
      return part;
    };
    for (const { initializer } of module.globals) if (initializer) mapValue(initializer, note);
    for (const fn of functions)
      for (const { op, operands } of instructionsOf(fn))
        for (const value of operands.slice(op === "call" ? 1 : 0)) mapValue(value, note);
    for (const fn of taken) {
      const key = fn && signature(fn.returns, fn.parameters);
      if (fn && key) this.#indirect.set(key, [...(this.#indirect.get(key) ?? []), fn]);
    }
  }

  /** A call through a pointer may reach any function of its signature whose address is taken. */
  targetsOf(call: Instruction): IrFunction[] {
    if (call.op !== "call") return [];
    const name = calleeOf(call);
    if (!name) return this.#indirect.get(signature(call.type, argumentsOf(call))) ?? [];
    const callee = this.#defined.get(name);
    return callee ? [callee] : [];
  }

  /** The groups of functions that may call each other in a circle: the strongly connected components, by Tarjan's method. */
  cycles(): IrFunction[][] {
    // `lowest` is the lowest place on the stack that a function reaches, and infinity once its group is complete.
    const [lowest, stack, found] = [new Map<IrFunction, number>(), [] as IrFunction[], [] as IrFunction[][]];
    const visit = (fn: IrFunction): number => {
      const known = lowest.get(fn);
      if (known !== undefined) return known;
      const place = stack.push(fn) - 1;
      lowest.set(fn, place);
      const callees = [...new Set(instructionsOf(fn).flatMap((one) => this.targetsOf(one)))];
      const reached = Math.min(place, ...callees.map(visit));
      lowest.set(fn, reached);
      if (reached < place) return reached;
      const group = stack.splice(place);
      for (const member of group) lowest.set(member, Number.POSITIVE_INFINITY);
      if (group.length > 1 || callees.includes(fn)) found.push(group);
      return Number.POSITIVE_INFINITY;
    };
    for (const fn of this.#defined.values()) visit(fn);
    return found;
  }
}
