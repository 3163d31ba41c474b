// Turns functions that call each other into one loop over frames in the program's own memory.
// A browser's stack holds only a few thousand calls, and a depth-first search goes as deep as its board is large.
import { Builder, newFunction, rewrite, variablesOf } from "../ir/builder.js";
import { CallGraph } from "../ir/call-graph.js";
import { type DataLayout, roundUp } from "../ir/layout.js";
import type { Instruction, IrFunction, IrValue, Module, Type } from "../ir/types.js";
import {
  address,
  argumentsOf,
  calleeOf,
  global,
  I8,
  I32,
  instructionsOf,
  int,
  local,
  localName,
  mapOperands,
  operand,
  PTR,
  successorsOf,
  VOID,
} from "../ir/values.js";
import { demoteRegisters, liveScalars, scalarsOf } from "../ir/variables.js";
import { WORDS } from "../memory-map.js";
import { checkStack } from "./stack.js";
import { charge } from "./time-costs.js";

/** A frame begins with the stack's top before it, the caller's frame, and which call made it: 0 for one from outside. */
const [SAVED_TOP, CALLER, CALL, HEAD_BYTES] = [0, 4, 8, 12];
/** A call from outside passes its arguments, and gets its result, in slots of this size. */
const SLOT_BYTES = 16;
/** A frame costs this much more than the judge's call. The library's functions in a cycle are inlined there. */
const REFUND_NS = { student: 1, library: 3 };

/** The merged function's variables for the current frame and the call being made, and its parameter that points to the slots. */
const [FRAME, CALL_NUMBER, EXCHANGE] = [local("frame", PTR), local("call", PTR), local("exchange", PTR)];

/** One function of a cycle, with names that no other has. */
class Member {
  readonly parameters: IrValue[];
  readonly scalars: Map<string, Type>;
  readonly live: Map<string, Set<string>>;
  /** Of the variables that live in the frame, and the scalars that are saved there during a call. */
  readonly offsets = new Map<string | undefined, number>();
  readonly frameBytes: number;
  /** The numbers of the calls that it may return to. */
  readonly callers: number[] = [];

  constructor(
    readonly fn: IrFunction,
    readonly prefix: string,
    isRecursive: (call: Instruction) => boolean,
    layout: DataLayout,
  ) {
    copyValueParameters(fn, layout);
    const resumes = splitAfter(fn, isRecursive);
    const parameters = demoteRegisters(fn);
    const rename = (value: IrValue) =>
      value.kind === "local" ? { ...value, name: prefix + value.name } : value;
    mapOperands(instructionsOf(fn), rename);
    for (const block of fn.blocks) block.label = prefix + block.label;
    for (const one of instructionsOf(fn)) {
      one.result &&= prefix + one.result;
      if ("labels" in one) one.labels = one.labels.map((label) => prefix + label);
    }
    this.parameters = parameters.map(rename);
    this.scalars = scalarsOf(fn);
    this.live = liveScalars(fn, this.scalars);

    const saved = new Set(resumes.flatMap((label) => [...(this.live.get(prefix + label) ?? [])]));
    let bytes = HEAD_BYTES;
    for (const { result = "", allocated } of variablesOf(fn).sort(
      (a, b) => layout.alignOf(a.allocated) - layout.alignOf(b.allocated),
    )) {
      if (this.scalars.has(result) && !saved.has(result)) continue;
      bytes = roundUp(bytes, layout.alignOf(allocated));
      this.offsets.set(result, bytes);
      bytes += layout.sizeOf(allocated);
    }
    this.frameBytes = roundUp(bytes, 16);
  }

  get result(): IrValue {
    return local(`${this.prefix}$result`, PTR);
  }
}

/** Each call ends a block. Returns the labels of the blocks where they come back. */
function splitAfter(fn: IrFunction, isRecursive: (call: Instruction) => boolean): string[] {
  const resumes: string[] = [];
  rewrite(fn, (instruction, b) => {
    b.add(instruction);
    if (!isRecursive(instruction)) return;
    const label = b.newName();
    resumes.push(label);
    b.jump(label);
    b.startBlock(label);
  });
  return resumes;
}

/** A struct that is passed by value becomes a variable, which is copied from the caller's. */
function copyValueParameters(fn: IrFunction, layout: DataLayout): void {
  for (const parameter of fn.parameters) {
    const { name, byval } = parameter;
    if (!byval) continue;
    parameter.name = `${name}.given`;
    const b = new Builder(fn);
    b.startBlock("");
    b.copy(b.alloca(byval, undefined, name), local(parameter.name, PTR), layout.sizeOf(byval));
    fn.blocks[0]?.instructions.unshift(...(b.blocks[0]?.instructions ?? []));
  }
}

/**
 * Writes the one function that holds all the members of a cycle. Besides its own blocks, each member has `$outer`, which reads the
 * arguments of a call from outside; `$enter`, which pushes a frame; `$leave`, which pops it and jumps to the caller's `$resume`;
 * and `$return`, which ends a call from outside.
 */
class Merger {
  #calls = 0;

  constructor(
    private readonly b: Builder,
    private readonly members: Member[],
    private readonly targetsOf: (call: Instruction) => IrFunction[],
  ) {}

  write(entry: IrValue): void {
    const { b, members } = this;
    const variable = (name: string | undefined, allocated: Type) => b.alloca(allocated, undefined, name);
    variable(localName(FRAME), PTR);
    variable(localName(CALL_NUMBER), I32);
    for (const { scalars, fn, result } of members) {
      for (const [name, type] of scalars) variable(name, type);
      if (fn.returns.kind !== "void") variable(localName(result), fn.returns);
    }
    b.store(EXCHANGE, FRAME);
    const outer = members.map(({ prefix }, place): [number, string] => [place, `${prefix}$outer`]);
    b.switch(entry, outer[0]?.[1] ?? "", outer.slice(1));
    for (const member of members) {
      b.startBlock(`${member.prefix}$outer`);
      this.#jumpInto(
        member,
        0,
        member.fn.parameters.map(({ type }, place) => b.load(type, b.offset(EXCHANGE, place * SLOT_BYTES))),
      );
      this.#enter(member);
      this.#body(member);
    }
    for (const member of members) this.#leave(member);
  }

  #inFrame(offset: number): IrValue {
    return this.b.offset(this.b.load(PTR, FRAME), offset);
  }

  #addToDepth({ fn }: Member, by: number): void {
    const { b } = this;
    if (fn.line !== undefined)
      b.store(b.binary("add", b.load(I32, address(WORDS.depth)), int(by)), address(WORDS.depth));
  }

  #jumpInto({ parameters, prefix }: Member, call: number, args: IrValue[]): void {
    for (const [place, slot] of parameters.entries()) if (args[place]) this.b.store(args[place], slot);
    this.b.store(int(call), CALL_NUMBER);
    this.b.jump(`${prefix}$enter`);
  }

  #enter(member: Member): void {
    const { b } = this;
    b.startBlock(`${member.prefix}$enter`);
    const [top, frame] = [b.call("llvm.stacksave.p0", PTR), b.alloca(I8, int(member.frameBytes))];
    checkStack(b, frame);
    b.store(top, b.offset(frame, SAVED_TOP));
    b.store(b.load(PTR, FRAME), b.offset(frame, CALLER));
    b.store(b.load(I32, CALL_NUMBER), b.offset(frame, CALL));
    b.store(frame, FRAME);
    this.#addToDepth(member, 1);
    charge(b, int(-REFUND_NS[member.fn.line === undefined ? "library" : "student"]));
    b.jump(member.fn.blocks[0]?.label ?? "");
  }

  #body(member: Member): void {
    const { b } = this;
    const { fn, scalars, offsets } = member;
    const variables = new Set<Instruction>(variablesOf(fn));
    for (const { label, instructions } of fn.blocks) {
      b.startBlock(label);
      for (const [place, instruction] of instructions.entries()) {
        if (variables.has(instruction)) continue;
        instruction.operands = instruction.operands.map((value) => {
          const offset = scalars.has(localName(value) ?? "") ? undefined : offsets.get(localName(value));
          return offset === undefined ? value : this.#inFrame(offset);
        });
        const callees = this.members.filter((one) => this.targetsOf(instruction).includes(one.fn));
        if (callees.length > 0) this.#call(member, instruction, callees, instructions.slice(place + 1));
        else if (instruction.op !== "ret") b.add(instruction);
        else {
          for (const value of instruction.operands) b.store(value, member.result);
          b.jump(`${member.prefix}$leave`);
        }
      }
    }
  }

  /** `rest` stores the result, and jumps to the block where the caller continues. */
  #call(caller: Member, call: Instruction, callees: Member[], rest: Instruction[]): void {
    const { b } = this;
    const live = [...(caller.live.get(successorsOf(rest)[0] ?? "") ?? [])];
    const saved = live.map((name) => ({
      slot: local(name, PTR),
      type: caller.scalars.get(name) as Type,
      offset: caller.offsets.get(name) as number,
    }));
    const [done, results, labels] = [b.newName(), [] as IrValue[], [] as string[]];
    const arrive = (result: IrValue | undefined) => {
      if (result) results.push(result);
      labels.push(b.label);
      b.jump(done);
    };
    // A call through a pointer is compared with each member in turn. If it is none of them, it is made as an ordinary call.
    for (const callee of callees) {
      const [taken, other] = [b.newName(), b.newName()];
      b.branch(b.compare("eq", operand(call, 0), global(callee.fn.name)), taken, other);
      b.startBlock(taken);
      for (const { slot, type, offset } of saved) b.store(b.load(type, slot), this.#inFrame(offset));
      callee.callers.push(++this.#calls);
      this.#jumpInto(callee, this.#calls, argumentsOf(call));
      b.startBlock(`$resume${this.#calls}`);
      for (const { slot, type, offset } of saved) b.store(b.load(type, this.#inFrame(offset)), slot);
      arrive(call.result === undefined ? undefined : b.load(call.type, callee.result));
      b.startBlock(other);
    }
    if (calleeOf(call)) b.emit({ op: "unreachable", type: VOID, operands: [] });
    else {
      const result = b.emit(call);
      arrive(call.result === undefined ? undefined : result);
    }
    b.startBlock(done);
    if (call.result !== undefined)
      b.emit({ op: "phi", type: call.type, operands: results, labels }, call.result);
  }

  #leave(member: Member): void {
    const { b } = this;
    const { prefix, fn, callers, result } = member;
    b.startBlock(`${prefix}$leave`);
    const [top, caller, call] = [
      b.load(PTR, this.#inFrame(SAVED_TOP)),
      b.load(PTR, this.#inFrame(CALLER)),
      b.load(I32, this.#inFrame(CALL)),
    ];
    b.store(caller, FRAME);
    b.call("llvm.stackrestore.p0", VOID, top);
    this.#addToDepth(member, -1);
    b.switch(
      call,
      `${prefix}$return`,
      callers.map((number) => [number, `$resume${number}`]),
    );
    b.startBlock(`${prefix}$return`);
    if (fn.returns.kind !== "void") b.store(b.load(fn.returns, result), EXCHANGE);
    b.ret();
  }
}

/** What is left of a member: it hands its arguments to the merged function. */
function becomeWrapper(fn: IrFunction, merged: string, entry: number): void {
  const { parameters, returns } = fn;
  fn.blocks = newFunction(fn, (b) => {
    const exchange = b.alloca({ kind: "array", length: SLOT_BYTES * (parameters.length + 1), element: I8 });
    for (const [place, { name, type }] of parameters.entries())
      b.store(local(name, type), b.offset(exchange, place * SLOT_BYTES));
    b.call(merged, VOID, int(entry), exchange);
    b.ret(returns.kind === "void" ? undefined : b.load(returns, exchange));
  }).blocks;
  fn.attributes = [];
}

export function flattenRecursion(module: Module, layout: DataLayout): void {
  const graph = new CallGraph(module);
  const targetsOf = (call: Instruction) => graph.targetsOf(call);
  // The library's own recursion, as in a sort or a tree, is shallow.
  const cycles = graph
    .cycles()
    .filter(
      (cycle) => cycle.some(({ line }) => line !== undefined) && !cycle.some(({ isVariadic }) => isVariadic),
    );
  for (const [number, cycle] of cycles.entries()) {
    const isRecursive = (call: Instruction) => targetsOf(call).some((target) => cycle.includes(target));
    const members = cycle.map((fn, place) => new Member(fn, `f${place}.`, isRecursive, layout));
    const name = `leaper.recursion.${number}`;
    const parameters = [
      { name: "member", type: I32 },
      { name: "exchange", type: PTR },
    ];
    const head = { name, linkage: "internal", returns: VOID, parameters };
    module.functions.push(
      newFunction(head, (b) => new Merger(b, members, targetsOf).write(local("member", I32))),
    );
    for (const [place, fn] of cycle.entries()) becomeWrapper(fn, name, place);
  }
}
