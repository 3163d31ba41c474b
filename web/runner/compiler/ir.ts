// Reads just enough of LLVM's text to tell the student's own lines, and how large a type is.
import { SOURCE } from "./toolchain.js";

export interface Instruction {
  text: string;
  /** In the student's source; 0 where there is none. */
  line: number;
}

export interface Definition {
  head: string;
  name: string;
  isStudents: boolean;
  /** Of its head. */
  line: number;
  body: Instruction[];
}

export interface Module {
  /** Everything outside the functions, less the debugging information. */
  outside: string[];
  definitions: Definition[];
}

const ATTACHMENTS = /,? ![\w.]+ !\d+/g;

export function parseModule(ir: string): Module {
  const notes = new Map([...ir.matchAll(/^!(\d+) = (.*)/gm)].map((match) => [match[1], match[2] ?? ""]));
  const noteOf = (text: string, link: RegExp) => notes.get(link.exec(text)?.[1]) ?? "";
  const module: Module = { outside: [], definitions: [] };
  let open: Definition | undefined;
  // A switch goes on over several lines.
  for (const raw of ir.replace(/\n(?= {4}| {2}\])/g, "").split("\n")) {
    const text = raw.replace(ATTACHMENTS, "");
    if (raw.startsWith("define ")) {
      const about = noteOf(raw, /!dbg !(\d+)/);
      const line = Number(/line: (\d+)/.exec(about)?.[1] ?? 0);
      const isStudents = noteOf(about, /file: !(\d+)/).includes(`filename: "${SOURCE}"`);
      open = { head: text, name: /@("[^"]*"|[\w.$]+)\(/.exec(text)?.[1] ?? "", isStudents, line, body: [] };
      module.definitions.push(open);
    } else if (raw === "}") open = undefined;
    else if (open)
      open.body.push({
        text,
        line: open.isStudents ? Number(/line: (\d+)/.exec(noteOf(raw, /!dbg !(\d+)/))?.[1] ?? 0) : 0,
      });
    else if (!raw.startsWith("!")) module.outside.push(text);
  }
  return module;
}

export const INTEGER = /^i(8|16|32|64)$/;

/** The place of the first instruction that is no variable's. */
export const afterVariables = (body: Instruction[]): number =>
  body.findIndex(({ text }) => text.startsWith("  ") && !text.includes(" = alloca "));

/** The instruction that takes an integer to another width. */
export function conversion(value: string, from: string, to: string): string {
  const isNarrowing = Number(to.slice(1)) < Number(from.slice(1));
  return `${isNarrowing ? "trunc" : from === "i1" ? "zext" : "sext"} ${from} ${value} to ${to}`;
}

const SIGNS: Record<string, string> = { eq: "==", ne: "!=", lt: "<", le: "<=", gt: ">", ge: ">=" };

/** From what follows `icmp`. */
export const signOf = (comparison: string): string => SIGNS[/(\w\w) i\d/.exec(comparison)?.[1] ?? ""] ?? "";

/** Splits at the commas that are within no brackets. */
export function operandsOf(text: string): string[] {
  const operands = [""];
  let [depth, quoted] = [0, false];
  for (const char of text) {
    if (char === '"') quoted = !quoted;
    if (!quoted) depth += Number("([{<".includes(char)) - Number(")]}>".includes(char));
    if (char === "," && depth === 0 && !quoted) operands.push("");
    else operands[operands.length - 1] += char;
  }
  return operands.map((operand) => operand.trim());
}

export interface SizeOf {
  (type: string): number;
  /** Where a struct's field of an integer type lies. */
  field(struct: string, place: number): { type: string; offset: number } | undefined;
}

export function sizesIn({ outside }: Module): SizeOf {
  const named = new Map(
    outside.flatMap((line) =>
      [...line.matchAll(/^(%.+?) = type (.*)/g)].map((match) => [match[1], match[2] ?? ""]),
    ),
  );
  const layout = (type: string): { size: number; align: number; offsets?: number[] } => {
    const [, length, element] = /^\[(\d+) x (.*)\]$/.exec(type) ?? [];
    if (element) return { size: Number(length) * layout(element).size, align: layout(element).align };
    if (named.has(type)) return layout(named.get(type) ?? "");
    const [, packed, fields] = /^(<?)\{ (.*) \}>?$/.exec(type) ?? [];
    if (!fields) {
      const size = { double: 8, fp128: 16 }[type] ?? Math.ceil(Number(/^i(\d+)$/.exec(type)?.[1] ?? 32) / 8);
      return { size, align: size };
    }
    let [size, align] = [0, 1];
    const offsets: number[] = [];
    for (const field of operandsOf(fields).map(layout)) {
      const step = packed ? 1 : field.align;
      [size, align] = [Math.ceil(size / step) * step + field.size, Math.max(align, step)];
      offsets.push(size - field.size);
    }
    return { size: Math.ceil(size / align) * align, align, offsets };
  };
  const field: SizeOf["field"] = (struct, place) => {
    const type = operandsOf(named.get(struct)?.replace(/^<?\{|\}>?$/g, "") ?? "")[place] ?? "";
    return /^i\d+$/.test(type) ? { type, offset: layout(struct).offsets?.[place] ?? 0 } : undefined;
  };
  return Object.assign((type: string) => layout(type).size, { field });
}

/** A variable's name in the source, from its name in the IR. */
export function sourceName(register: string): string {
  const name = register.replace(/^[@%]"?|"$/g, "").replace(/\.addr$/, "");
  const [, length, rest] = /^_Z(?:L|Z.*E)?(\d+)(.*)/.exec(name) ?? [];
  return rest ? rest.slice(0, Number(length)) : name;
}
