// A function's body as blocks of instructions, and the types of the values in it.

export interface Block {
  label: string;
  instructions: string[];
}

export const REGISTER = /%(?:"[^"]*"|[\w.$-]+)/g;

export const resultOf = (instruction: string): string | undefined => /^(%\S+) = /.exec(instruction)?.[1];

export function blocksOf(body: string[]): Block[] {
  const blocks: Block[] = [];
  for (const line of body) {
    const label = /^([\w.$-]+):/.exec(line)?.[1];
    if (label) blocks.push({ label, instructions: [] });
    else if (line.trim()) blocks.at(-1)?.instructions.push(line.trim());
  }
  return blocks;
}

const SCALAR = /\b(i\d+|ptr|float|double|fp128)\b/;

/** The type of an operand such as `i32 noundef %x`, or of what a function's head returns. */
export const scalarIn = (text: string): string | undefined => SCALAR.exec(text)?.[1];

/** Absent for a struct or a vector. */
export function typeOfResult(instruction: string): string | undefined {
  const [, operation = "", rest = ""] = /^%\S+ = (?:tail )?(\w+) (.*)/.exec(instruction) ?? [];
  if (/^[if]cmp$/.test(operation)) return "i1";
  if (/^(alloca|getelementptr)$/.test(operation)) return "ptr";
  if (/^(extract|insert)/.test(operation) || /^(\w+ )?[{<[%]/.test(rest.replace(/^\w+ %.*/, "")))
    return undefined;
  if (operation === "select") return scalarIn(rest.replace(/^.*?, /, ""));
  return scalarIn(/ to (\w+)$/.exec(rest)?.[1] ?? rest.replace(/range\(.*?\)/, ""));
}
