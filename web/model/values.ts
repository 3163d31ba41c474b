// Single values, from a program or as people type them.
import { type ErrorCode, fault, quote } from "./error.js";

/** Undoes what input methods and word processors do to digits, signs and spaces. */
export function tidy(text: string): string {
  // Not NFKC, which would also read ² and ① as digits.
  return text.replace(/[^\0-~\u4e00-\u9fff]/g, (char) => {
    if (char >= "\uff01" && char <= "\uff5e") return String.fromCharCode(char.charCodeAt(0) - 0xfee0);
    if (/[\u200b-\u200f\u2060\ufeff]/.test(char)) return "";
    if (/[\u2010-\u2015\u2212\ufe63]/.test(char)) return "-";
    if (char === "、") return ",";
    return /\s/.test(char) ? " " : char;
  });
}

/** The number that text spells, or the text itself, for the check that follows to name. */
export function numberOrText(text: string): number | string {
  const clean = tidy(text).trim();
  return /^[-+]?\d{1,15}$/.test(clean) ? Number(clean) + 0 : clean;
}

export const isWhole = (value: unknown): value is number => Number.isInteger(value);

export function checkRange(
  name: string,
  value: unknown,
  least: number,
  most: number,
  code: ErrorCode = "bad-option",
): number {
  if (isWhole(value) && value >= least && value <= most) return value;
  throw fault(code, (t, _, { label }) => t.notInRange(label(name), quote(value), least, most), {
    field: name,
  });
}

export function checkChoice<Choice extends string>(
  name: string,
  value: unknown,
  allowed: readonly Choice[],
): Choice {
  const choice = allowed.find((candidate) => candidate === (value ?? allowed[0]));
  if (choice !== undefined) return choice;
  throw fault("bad-option", (t) => t.notOneOf(name, quote(value), allowed.join(", ")), { field: name });
}

/** The items of a list such as `1,2 (3, 4)`: spaces separate items, except round a comma. */
export function* itemsOf(text: string): Generator<string> {
  const compact = tidy(text)
    .replace(/\s+/g, " ")
    .replace(/ ?, ?/g, ",")
    .replace(/\( /g, "(")
    .replace(/ \)/g, ")");
  for (const [item] of compact.matchAll(/\S+/g)) yield item;
}

/** The items of a list of pairs, which may run together as in `1,2,3,4`: frameworks write arrays so. */
export function* pairsOf(text: string): Generator<string> {
  for (const item of itemsOf(text)) {
    const parts = item.split(",");
    if (parts.length % 2 || /[^-\d,]/.test(item)) yield item;
    else for (let at = 0; at < parts.length; at += 2) yield `${parts[at]},${parts[at + 1]}`;
  }
}

/** The two numbers of `1,2` or `(1,2)`. */
export function pairOf(item: string): [number, number] | undefined {
  const match = /^([-+]?\d+),([-+]?\d+)$/.exec(item.replace(/^\((.*)\)$/, "$1"));
  return match ? [Number(match[1]) || 0, Number(match[2]) || 0] : undefined;
}

export const isPair = (value: unknown): value is readonly [number, number] =>
  Array.isArray(value) && value.length === 2 && isWhole(value[0]) && isWhole(value[1]);
