// The probes of the recorded build: lines, calls, declarations and events. replay/recorder.ts is the other side.
import { atEntry, type Builder, newFunction, rewrite } from "../ir/builder.js";
import type { DataLayout } from "../ir/layout.js";
import type { Declaration, Instruction, IrFunction, IrValue, Module, SourceLocation } from "../ir/types.js";
import {
  calleeOf,
  definitionsIn,
  global,
  instructionsOf,
  int,
  localName,
  operand,
  resultOf,
  VOID,
} from "../ir/values.js";
import { EVENTS } from "../replay/log.js";
import type { Symbols, VariableSymbol } from "../replay/symbols.js";
import { SymbolTable } from "./debug-symbols.js";
import { eventOf, SIZE_ARGUMENTS } from "./library-calls.js";
import { isOwnWork, plainLoopBlocks } from "./step-sites.js";

const probe = (b: Builder, name: string, ...args: (IrValue | number)[]) =>
  b.call(`leaper.${name}`, VOID, ...args.map((arg) => (typeof arg === "number" ? int(arg) : b.toInt(arg))));

export class StepProbes {
  readonly #table: SymbolTable;
  readonly #lines: string[];

  constructor(
    private readonly module: Module,
    source: string,
    private readonly layout: DataLayout,
  ) {
    this.#lines = source.split(/\r\n?|\n/);
    this.#table = new SymbolTable(module.debugInfo, this.#lines);
  }

  add(fn: IrFunction): void {
    if (!this.#isWritten(fn)) return;
    const instructions = instructionsOf(fn);
    const definitions = definitionsIn(instructions);
    const [isWork, plain] = [isOwnWork(fn, this.#lines), plainLoopBlocks(fn)];
    const idOf = ({ variable, expression }: Declaration) => this.#table.variable(variable, expression);
    const locals = instructions.flatMap(({ declarations = [] }) => declarations.map(idOf));
    const declared = new Set<number>();
    /** Within a block, the line that the recorder is known to be on. */
    let known: number | undefined;
    rewrite(fn, (instruction, b, block) => {
      const { location, declarations = [] } = instruction;
      if (instruction === block.instructions.find(({ op }) => op !== "phi")) known = undefined;
      for (const declaration of declarations) {
        declared.add(idOf(declaration));
        this.#declare(
          b,
          idOf(declaration),
          declaration.address,
          definitions.get(localName(declaration.address)),
        );
      }
      if (location && location.line !== known && isWork(instruction)) {
        probe(b, "line", this.#addSite(location, locals, declared, plain.has(block)));
        known = location.line;
      }
      if (instruction.op === "ret") probe(b, "leave");
      if (instruction.op !== "call") return void b.add(instruction);
      this.#call(b, instruction);
      // It may have run lines of the student's.
      known = undefined;
    });
    atEntry(fn, (b) => probe(b, "enter", this.#table.addFunction(fn)));
  }

  /** Adds a function that must run before the program, and returns its name. */
  declareGlobals(): string {
    const fn = newFunction({ name: "leaper.globals", returns: VOID, parameters: [] }, (b) => {
      // wasm/write-hooks.ts calls this import, which the linker keeps only if it is used.
      probe(b, "wrote", 0, 0);
      for (const { name, type, debugNode } of this.module.globals) {
        const id = this.#table.global(debugNode);
        if (id !== undefined)
          probe(b, "declare", id, global(name), 0, this.#table.isArray(id) ? this.layout.sizeOf(type) : 0);
      }
      b.ret();
    });
    this.module.functions.push(fn);
    return fn.name;
  }

  finish(): Symbols {
    return this.#table.finish();
  }

  /** The compiler writes some functions by itself. A constructor is emitted twice, and the first only calls the second. */
  #isWritten(fn: IrFunction): boolean {
    // In the mangled name, C1 becomes C2, and for a destructor D1 becomes D2.
    const twin = fn.name.replace(/([CD])1([EI])/, "$12$2");
    const isStub = twin !== fn.name && instructionsOf(fn).some((one) => calleeOf(one) === twin);
    return !isStub && !this.#table.info.node(fn.debugNode).flags?.includes("Artificial");
  }

  #declare(b: Builder, id: number, address: IrValue, definition: Instruction | undefined): void {
    const { kind, path } = this.#table.variables[id] as VariableSymbol;
    let bytes = int(0);
    if (definition?.op === "alloca" && kind === "local" && path.length === 0) {
      const [count = int(1)] = definition.operands;
      bytes = b.binary("mul", b.toInt(count), int(this.layout.sizeOf(definition.allocated)));
    }
    probe(b, "declare", id, address, bytes, this.#table.isArray(id) ? bytes : 0);
  }

  #addSite(
    { line, scope }: SourceLocation,
    locals: number[],
    declared: Set<number>,
    isInPlainLoop: boolean,
  ): number {
    const table = this.#table;
    const chain = table.chainOf(scope);
    const symbol = (id: number) => table.variables[id] as VariableSymbol;
    const statics = table.variables.flatMap((one, id) =>
      one.kind === "static" && one.line <= line ? id : [],
    );
    const inScope = [...statics, ...locals].filter(
      (id) => chain.includes(table.scopes[id]) && symbol(id).kind !== "hidden",
    );
    const isDeclared = (id: number) => declared.has(id) || symbol(id).kind === "static";
    const upcoming = inScope.filter((id) => !isDeclared(id) && symbol(id).line === line);
    return table.sites.push({ line, variables: inScope.filter(isDeclared), upcoming, isInPlainLoop }) - 1;
  }

  #call(b: Builder, call: Instruction): void {
    const callee = calleeOf(call);
    const event = eventOf(callee);
    if (event)
      probe(
        b,
        "happens",
        EVENTS.indexOf(event),
        ["push", "pop", "peek"].includes(event) ? operand(call, 1) : 0,
      );
    b.add(call);
    const factors = SIZE_ARGUMENTS.get(callee)?.map((place) => b.toInt(call.operands[place + 1] ?? int(0)));
    if (factors && call.type.kind === "ptr")
      probe(
        b,
        "extent",
        resultOf(call),
        factors.reduce((a, factor) => b.binary("mul", a, factor)),
      );
  }
}
