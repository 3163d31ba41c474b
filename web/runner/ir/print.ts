// From a module to LLVM's text, with no metadata.
import {
  CAST_OPS,
  type CastOp,
  type Global,
  type Instruction,
  type IrFunction,
  type IrValue,
  type Module,
  type Operation,
  type Passing,
  type Type,
} from "./types.js";
import { argumentsOf, operand } from "./values.js";

const quoted = (name: string) => (/^[a-zA-Z_.$][-\w.$]*$/.test(name) ? name : `"${name}"`);
const words = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");
const inBraces = (parts: string[], isPacked?: boolean) =>
  isPacked ? `<{ ${parts.join(", ")} }>` : `{ ${parts.join(", ")} }`;

export function printType(type: Type): string {
  switch (type.kind) {
    case "int":
      return `i${type.bits}`;
    case "array":
      return `[${type.length} x ${printType(type.element)}]`;
    case "struct":
      return inBraces(type.fields.map(printType), type.isPacked);
    case "named":
      return `%${quoted(type.name)}`;
    default:
      return type.kind;
  }
}

const printPassing = ({ extension, byval, sret, align }: Passing = {}) =>
  words(
    extension,
    byval && `byval(${printType(byval)})`,
    sret && `sret(${printType(sret)})`,
    byval && align !== undefined && `align ${align}`,
  );

const printParameters = (parameters: string[], isVariadic?: boolean) =>
  `(${[...parameters, ...(isVariadic ? ["..."] : [])].join(", ")})`;

class ModulePrinter {
  readonly #attributeGroups = new Map<string, number>();

  constructor(private readonly module: Module) {}

  print(): string {
    const { types, globals, functions, aliases } = this.module;
    return [
      ...[...types].map(([name, type]) => `%${quoted(name)} = type ${printType(type)}`),
      ...globals.map((one) => this.#global(one)),
      ...[...aliases].map(([name, target]) => `@${quoted(name)} = alias i32 (), ptr @${quoted(target)}`),
      ...functions.map((fn) => this.#function(fn)),
      ...[...this.#attributeGroups].map(
        ([attributes, number]) => `attributes #${number} = { ${attributes} }`,
      ),
      "",
    ].join("\n");
  }

  #global({ name, linkage, type, isConstant, isThreadLocal, initializer, align }: Global): string {
    const head = words(
      `@${quoted(name)} =`,
      linkage,
      isThreadLocal && "thread_local",
      isConstant ? "constant" : "global",
    );
    return (
      words(head, printType(type), initializer && this.#bare(initializer)) + (align ? `, align ${align}` : "")
    );
  }

  #function({
    name,
    linkage,
    returns,
    returning,
    parameters,
    isVariadic,
    attributes,
    blocks,
  }: IrFunction): string {
    const list = parameters.map((one) =>
      words(printType(one.type), printPassing(one), one.name && `%${quoted(one.name)}`),
    );
    const head = words(
      printPassing(returning),
      printType(returns),
      `@${quoted(name)}${printParameters(list, isVariadic)}`,
      this.#group(attributes),
    );
    if (blocks.length === 0) return `declare ${head}`;
    const body = blocks.flatMap(({ label, instructions }) => [
      `${quoted(label)}:`,
      ...instructions.map((one) => this.#instruction(one)),
    ]);
    return [words("define", linkage, head, "{"), ...body, "}"].join("\n");
  }

  /** Functions with the same attributes share a numbered group, which is printed at the end. */
  #group(attributes: string[]): string | undefined {
    const [groups, text] = [this.#attributeGroups, attributes.join(" ")];
    return text && `#${groups.get(text) ?? groups.set(text, groups.size).get(text)}`;
  }

  #instruction(instruction: Instruction): string {
    const { result } = instruction;
    return `  ${result === undefined ? "" : `%${quoted(result)} = `}${this.#operation(instruction)}`;
  }

  #operation(operation: Operation): string {
    const { op, type, operands } = operation;
    const typed = () => operands.map((value) => this.#typed(value));
    const pair = () => `${this.#typed(operand(operation, 0))}, ${this.#bare(operand(operation, 1))}`;
    const label = (name = "") => `label %${quoted(name)}`;
    switch (operation.op) {
      case "alloca":
        return `alloca ${[printType(operation.allocated), ...typed(), `align ${operation.align}`].join(", ")}`;
      case "load":
      case "store": {
        const parts = [
          ...(op === "load" ? [printType(type)] : []),
          ...typed(),
          ...(operation.align ? [`align ${operation.align}`] : []),
          ...(operation.object ? [`!tbaa ${aliasTag(operation.object)}`] : []),
        ];
        return words(op, operation.isVolatile && "volatile", parts.join(", "));
      }
      case "getelementptr":
        return words(op, ...(operation.flags ?? []), [printType(operation.source), ...typed()].join(", "));
      case "icmp":
      case "fcmp":
        return `${op} ${operation.predicate} ${pair()}`;
      case "br":
        return `br ${[...typed(), ...operation.labels.map(label)].join(", ")}`;
      case "switch": {
        const [first, ...cases] = typed().map(
          (value, place) => `${value}, ${label(operation.labels[place])}`,
        );
        return `switch ${first} [ ${cases.join(" ")} ]`;
      }
      case "phi": {
        const incoming = operands.map(
          (value, place) => `[ ${this.#bare(value)}, %${quoted(operation.labels[place] ?? "")} ]`,
        );
        return `phi ${printType(type)} ${incoming.join(", ")}`;
      }
      case "extractvalue":
      case "insertvalue":
        return `${op} ${[...typed(), ...operation.indices].join(", ")}`;
      case "call": {
        const { passing, returning, fixed } = operation;
        const list = argumentsOf(operation).map((value, place) =>
          words(printType(value.type), printPassing(passing[place]), this.#bare(value)),
        );
        const signature = fixed && printParameters(fixed.map(printType), true);
        return words(
          op,
          printPassing(returning),
          printType(type),
          signature,
          `${this.#bare(operand(operation, 0))}(${list.join(", ")})`,
        );
      }
      case "ret":
        return `ret ${typed()[0] ?? "void"}`;
      case "fneg":
      case "freeze":
      case "select":
      case "unreachable":
        return words(op, typed().join(", "));
      default:
        return words(
          op,
          ...(operation.flags ?? []),
          isCast(op) ? `${typed()[0]} to ${printType(type)}` : pair(),
        );
    }
  }

  #typed(value: IrValue): string {
    return `${printType(value.type)} ${this.#bare(value)}`;
  }

  #bare(value: IrValue): string {
    switch (value.kind) {
      case "local":
        return `%${quoted(value.name)}`;
      case "global":
        return `@${quoted(value.name)}`;
      case "int":
        return String(value.value);
      case "literal":
        return value.text;
      case "aggregate": {
        const type = value.type.kind === "named" ? this.module.types.get(value.type.name) : value.type;
        const elements = value.elements.map((element) => this.#typed(element));
        return type?.kind === "struct" ? inBraces(elements, type.isPacked) : `[${elements.join(", ")}]`;
      }
      case "expression": {
        const { operation } = value;
        const list = operation.operands.map((one) => this.#typed(one)).join(", ");
        if (operation.op === "getelementptr")
          return `getelementptr (${printType(operation.source)}, ${list})`;
        return `${operation.op} (${list}${isCast(operation.op) ? ` to ${printType(operation.type)}` : ""})`;
      }
    }
  }
}

/** LLVM's type-based alias analysis, with a type for each object. */
function aliasTag(object: string): string {
  const type = `!{!"${object}", !{!"objects"}, i64 0}`;
  return `!{${type}, ${type}, i64 0}`;
}

const isCast = (op: string) => CAST_OPS.includes(op as CastOp);

export const printModule = (module: Module): string => new ModulePrinter(module).print();
