// Reads types, values and operations.
import { DataLayout } from "./layout.js";
import type { Tokens } from "./tokens.js";
import {
  BINARY_OPS,
  type BinaryOp,
  CAST_OPS,
  type CastOp,
  type IrValue,
  type Module,
  type Operation,
  type Passing,
  type Type,
} from "./types.js";
import { I1, PTR, VOID } from "./values.js";

const FLAGS = ["nsw", "nuw", "nusw", "exact", "inbounds", "nneg", "disjoint"];
/** Attributes of an argument or a result that can be dropped without changing what the program does. */
const OPTIMISER_HINTS = [
  "noundef",
  "nonnull",
  "noalias",
  "returned",
  "readonly",
  "writeonly",
  "readnone",
  "writable",
  "immarg",
  "nofree",
  "dead_on_unwind",
  "dead_on_return",
  "captures",
  "range",
  "dereferenceable_or_null",
  "allocptr",
  "allocalign",
];
const LITERAL = /^(null|undef|poison|zeroinitializer|c".*|-?\d+\.\d+e[-+]\d+|0xL?[\dA-F]+)$/;

export class OperationParser {
  constructor(
    private readonly tokens: Tokens,
    private readonly module: Pick<Module, "types">,
  ) {}

  type(): Type {
    const { tokens } = this;
    const word = tokens.peek();
    if (word.startsWith("%")) return { kind: "named", name: tokens.name("%") };
    if (/^i\d+$/.test(word)) return { kind: "int", bits: Number(tokens.take().slice(1)) };
    for (const kind of ["ptr", "void", "float", "double", "fp128"] as const)
      if (tokens.accept(kind)) return { kind };
    if (!tokens.accept("["))
      return { kind: "struct", isPacked: word === "<", fields: this.#fields(() => this.type()) };
    const length = tokens.number();
    tokens.expect("x");
    const element = this.type();
    tokens.expect("]");
    return { kind: "array", length, element };
  }

  value(type = this.type()): IrValue {
    const { tokens } = this;
    const word = tokens.peek();
    if (word.startsWith("%")) return { kind: "local", type, name: tokens.name("%") };
    if (word.startsWith("@")) return { kind: "global", type, name: tokens.name("@") };
    if (/^-?\d+$/.test(word)) return { kind: "int", type, value: BigInt(tokens.take()) };
    if (word === "true" || word === "false")
      return { kind: "int", type, value: BigInt(tokens.take() === "true") };
    if (LITERAL.test(word)) return { kind: "literal", type, text: tokens.take() };
    if (tokens.accept("["))
      return { kind: "aggregate", type, elements: tokens.list("]", () => this.value()) };
    if (word === "{" || word === "<")
      return { kind: "aggregate", type, elements: this.#fields(() => this.value()) };
    return { kind: "expression", type, operation: this.#expression() };
  }

  passing(): Passing {
    const { tokens } = this;
    const passing: Passing = {};
    for (let word = tokens.peek(); ; word = tokens.peek()) {
      if (word === "signext" || word === "zeroext") passing.extension = tokens.take() as typeof word;
      else if (tokens.accept("align")) passing.align = tokens.number();
      else if ((word === "byval" || word === "sret") && tokens.accept(word, "("))
        [passing[word]] = tokens.list(")", () => this.type());
      else if (word === "dereferenceable" || OPTIMISER_HINTS.includes(word)) {
        if (tokens.take() === "dereferenceable") passing.isReference = true;
        tokens.bracketed();
      } else return passing;
    }
  }

  operation(): Operation {
    const { tokens } = this;
    tokens.accept("tail");
    const op = tokens.take();
    const flags = tokens.takeAll(FLAGS);
    const common = this.#arithmeticOrCast(op, flags, (type) => this.value(type));
    if (common) return common;
    switch (op) {
      case "getelementptr":
        return this.#getElementPtr(flags);
      case "alloca":
        return { op, type: PTR, allocated: this.type(), operands: this.#moreValues(), align: this.#align() };
      case "load": {
        const isVolatile = tokens.accept("volatile");
        return { op, isVolatile, type: this.type(), operands: this.#moreValues(), align: this.#align() };
      }
      case "store":
        return {
          op,
          isVolatile: tokens.accept("volatile"),
          type: VOID,
          operands: this.#values(),
          align: this.#align(),
        };
      case "icmp":
      case "fcmp":
        return { op, type: I1, predicate: tokens.take(), operands: this.#pair((type) => this.value(type)) };
      case "fneg":
      case "freeze":
      case "select": {
        const operands = this.#values();
        return { op, type: (operands.at(-1) as IrValue).type, operands };
      }
      case "extractvalue":
      case "insertvalue":
        return this.#partOfValue(op);
      case "call":
        return this.#call();
      case "ret":
        return { op, type: VOID, operands: tokens.accept("void") ? [] : [this.value()] };
      case "unreachable":
        return { op, type: VOID, operands: [] };
      case "br":
        return {
          op,
          type: VOID,
          operands: tokens.peek() === "label" ? [] : [this.value()],
          labels: this.#labels(),
        };
      case "switch":
        return this.#switch();
      case "phi":
        return this.#phi();
      default:
        return tokens.fail();
    }
  }

  #fields<Item>(item: () => Item): Item[] {
    const isPacked = this.tokens.accept("<");
    this.tokens.expect("{");
    const items = this.tokens.list("}", item);
    if (isPacked) this.tokens.expect(">");
    return items;
  }

  /** In a constant, the operands stand in brackets, and each has its type. */
  #expression(): Operation {
    const { tokens } = this;
    const op = tokens.take();
    const flags = tokens.takeAll(FLAGS);
    if (tokens.accept("inrange")) tokens.bracketed();
    tokens.expect("(");
    const operation =
      op === "getelementptr"
        ? this.#getElementPtr(flags)
        : this.#arithmeticOrCast(op, flags, () => this.value());
    tokens.expect(")");
    return operation ?? tokens.fail();
  }

  /** `second` reads the second operand, which repeats the type in a constant but not in an instruction. */
  #arithmeticOrCast(op: string, flags: string[], second: (type: Type) => IrValue): Operation | undefined {
    if (BINARY_OPS.includes(op as BinaryOp)) {
      const operands = this.#pair(second);
      return { op: op as BinaryOp, flags, type: operands[0].type, operands };
    }
    if (!CAST_OPS.includes(op as CastOp)) return undefined;
    const operands = [this.value()];
    this.tokens.expect("to");
    return { op: op as CastOp, flags, type: this.type(), operands };
  }

  #getElementPtr(flags: string[]): Operation {
    return { op: "getelementptr", flags, type: PTR, source: this.type(), operands: this.#moreValues() };
  }

  #pair(second: (type: Type) => IrValue): [IrValue, IrValue] {
    const first = this.value();
    this.tokens.expect(",");
    return [first, second(first.type)];
  }

  #values(): IrValue[] {
    return [this.value(), ...this.#moreValues()];
  }

  /** Stops at a comma that is followed by an alignment, a label, metadata or an index. */
  #moreValues(): IrValue[] {
    const values: IrValue[] = [];
    while (!/^(align$|label$|[!\d])/.test(this.tokens.peek(1)) && this.tokens.accept(","))
      values.push(this.value());
    return values;
  }

  #align(): number {
    return this.tokens.accept(",", "align") ? this.tokens.number() : 1;
  }

  #labels(): string[] {
    const labels: string[] = [];
    while (this.tokens.accept("label") || this.tokens.accept(",", "label"))
      labels.push(this.tokens.name("%"));
    return labels;
  }

  #switch(): Operation {
    const [operands, labels] = [[this.value()], this.#labels()];
    this.tokens.expect("[");
    while (!this.tokens.accept("]")) {
      operands.push(this.value());
      labels.push(...this.#labels());
    }
    return { op: "switch", type: VOID, operands, labels };
  }

  #phi(): Operation {
    const { tokens } = this;
    const phi = { op: "phi" as const, type: this.type(), operands: [] as IrValue[], labels: [] as string[] };
    while (tokens.accept("[") || tokens.accept(",", "[")) {
      phi.operands.push(this.value(phi.type));
      tokens.expect(",");
      phi.labels.push(tokens.name("%"));
      tokens.expect("]");
    }
    return phi;
  }

  #partOfValue(op: "extractvalue" | "insertvalue"): Operation {
    const [operands, indices] = [this.#values(), [] as number[]];
    while (/^\d/.test(this.tokens.peek(1)) && this.tokens.accept(",")) indices.push(this.tokens.number());
    const [whole, layout] = [(operands[0] as IrValue).type, new DataLayout(this.module)];
    const type =
      op === "insertvalue" ? whole : indices.reduce((type, index) => layout.partOf(type, index).type, whole);
    return { op, type, operands, indices };
  }

  #call(): Operation {
    const { tokens } = this;
    const [returning, type] = [this.passing(), this.type()];
    const fixed = tokens.accept("(")
      ? tokens.list(")", () => (tokens.accept("...") ? [] : [this.type()])).flat()
      : undefined;
    const [operands, passing] = [[this.value(PTR)], [] as Passing[]];
    tokens.expect("(");
    tokens.list(")", () => {
      const type = this.type();
      passing.push(this.passing());
      operands.push(this.value(type));
    });
    if (tokens.peek().startsWith("#")) tokens.take();
    return { op: "call", type, operands, passing, returning, fixed };
  }
}
