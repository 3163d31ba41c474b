// The student's functions and variables, from the debug information.
import { withoutHiding } from "../compiler/hidden-names.js";
import type { DebugInfo, MetadataNode } from "../ir/debug-info.js";
import type { IrFunction } from "../ir/types.js";
import { calleeOf, instructionsOf } from "../ir/values.js";
import type { StepSite, Symbols, VariableSymbol } from "../replay/symbols.js";
import { TypeTable } from "./debug-types.js";

/** What a DWARF expression does with a variable's address. */
function locate(expression: string): Pick<VariableSymbol, "path" | "bits" | "constant"> {
  const operations = Array.from(expression.matchAll(/DW_OP_(\w+)(?: , (\d+))?(?: , (\d+))?/g));
  const find = (start: string) => operations.find(([, name]) => name?.startsWith(start));
  const [bits, constant] = [find("LLVM_extract_bits"), find("constu")?.[2]];
  return {
    path: operations.flatMap<number | "follow">(([, name, offset]) =>
      name === "deref" ? "follow" : name === "plus_uconst" ? Number(offset) : [],
    ),
    bits: bits && { from: Number(bits[2]), count: Number(bits[3]) },
    constant: constant === undefined ? undefined : BigInt(constant),
  };
}

export class SymbolTable {
  readonly functions: Symbols["functions"] = [];
  readonly sites: StepSite[] = [];
  readonly variables: VariableSymbol[] = [];
  /** The scope of each variable, as its node's name. */
  readonly scopes: (string | undefined)[] = [];
  readonly #types: TypeTable;
  readonly #ids = new Map<string | undefined, number>();

  constructor(
    readonly info: DebugInfo,
    private readonly lines: string[],
  ) {
    this.#types = new TypeTable(info, (node) => this.variable(node));
    for (const name of info.list(info.unit.globals)) this.global(name);
  }

  /** The number of a global or a static of the student's, from the node that is attached to it. */
  global(name: string | undefined): number | undefined {
    const { var: variable, expr } = this.info.node(name);
    const node = this.info.node(variable);
    return node.name && this.info.isInSource(node) ? this.variable(variable, expr) : undefined;
  }

  variable(name: string | undefined, expression = ""): number {
    const known = this.#ids.get(name);
    if (known !== undefined) return known;
    const node = this.info.node(name);
    const kind = this.#kindOf(node);
    const owner =
      kind === "global" ? this.#ownerOf(node.declaration ? this.info.node(node.declaration) : node) : "";
    const symbol = {
      name: withoutHiding(owner + (node.name ?? "")),
      type: this.#types.idOf(node.type),
      line: Number(node.line ?? 0),
    };
    this.scopes.push(node.scope);
    this.#ids.set(name, this.variables.length);
    return this.variables.push({ ...symbol, kind, ...locate(expression) }) - 1;
  }

  /** Returns its number. A lambda goes by the variable that holds it. */
  addFunction(fn: IrFunction): number {
    const { debugNode, line = 0 } = fn;
    const node = this.info.node(debugNode);
    const isLambda = node.name?.startsWith("operator()") && !this.info.node(node.scope).name;
    const name = isLambda
      ? (/(\w+)\s*=\s*\[/.exec(this.lines[line - 1] ?? "")?.[1] ?? "lambda")
      : (node.name ?? "");
    const isRecursive = instructionsOf(fn).some((one) => calleeOf(one) === fn.name);
    return this.functions.push({ name: withoutHiding(name), isRecursive }) - 1;
  }

  /** A scope and those round it, up to its function's. */
  chainOf(scope: string | undefined): (string | undefined)[] {
    const node = this.info.node(scope);
    return node.kind?.startsWith("!DILexicalBlock") ? [scope, ...this.chainOf(node.scope)] : [scope];
  }

  isArray(variable: number): boolean {
    return this.#types.get((this.variables[variable] as VariableSymbol).type).kind === "array";
  }

  finish(): Symbols {
    const { functions, variables, sites } = this;
    return { functions, variables, sites, types: this.#types.finish() };
  }

  #ownerOf({ scope }: MetadataNode): string {
    const owner = this.info.node(scope);
    return owner.name ? `${this.#ownerOf(owner)}${owner.name}::` : "";
  }

  #kindOf({ kind, name, arg, scope, type, flags = "" }: MetadataNode): VariableSymbol["kind"] {
    if (kind === "!DIGlobalVariable")
      return /Subprogram|LexicalBlock/.test(this.info.node(scope).kind ?? "") ? "static" : "global";
    // The `this` of a lambda points to a class that has no name.
    if (name === "this")
      return this.#types.resolve(this.#types.resolve(type).baseType).name ? "parameter" : "closure";
    if (!name || flags.includes("Artificial")) return "hidden";
    return arg ? "parameter" : "local";
  }
}
