import { type ErrorText, errorText, type Lang } from "../text/index.js";

export type ErrorCode =
  | "bad-size"
  | "bad-square"
  | "bad-piece"
  | "bad-walls"
  | "bad-option"
  | "bad-input"
  | "too-large"
  | "out-of-memory"
  | "engine-failed"
  | "no-compiler";

/** Bad input, or a search that could not finish. The next call works. */
export class LeaperError extends Error {
  override readonly name = "LeaperError";
  readonly code: ErrorCode;
  /** The property or attribute at fault. */
  readonly field?: string;
  /** The line of pasted text at fault, from 1. */
  readonly line?: number;

  constructor(code: ErrorCode, message: string, where: Where = {}) {
    super(message);
    this.code = code;
    this.field = where.field;
    this.line = where.line;
  }

  // The classic script and each import carry their own copy of this class.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "LeaperError";
  }
}

interface Where {
  field?: string;
  line?: number;
}

/** How the reader knows things. A program knows a field by its property, and a page by its label. */
export interface Terms {
  label(field: string): string;
  /** Whether squares go by their chess names. */
  chess: boolean;
  /** The number of the first row and column. */
  first: number;
}

const PLAIN: Terms = { label: (field) => field, chess: false, first: 1 };

export type Wording = (text: ErrorText, lang: Lang, terms: Terms) => string;

// An error keeps its wording, so that code which throws need not know the reader's language.
const wordings = new WeakMap<LeaperError, Wording>();

export function fault(code: ErrorCode, wording: Wording, where: Where = {}): LeaperError {
  const error = new LeaperError(code, "", where);
  wordings.set(error, wording);
  return translate(error, "en");
}

/** The same fault, blamed on another field or line. */
export const relocate = (error: LeaperError, where: Where): LeaperError =>
  fault(error.code, wordings.get(error) ?? (() => error.message), where);

export function translate<Thrown>(error: Thrown, lang: Lang, terms = PLAIN): Thrown {
  if (error instanceof LeaperError) {
    const text = errorText[lang];
    const message = wordings.get(error)?.(text, lang, terms);
    if (message) error.message = error.line ? text.atLine(error.line, message) : message;
  }
  return error;
}

/** Anything thrown, as a LeaperError. A typed array that cannot be had throws a RangeError. */
export function asLeaperError(error: unknown): LeaperError {
  if (error instanceof LeaperError) return error;
  const short = error instanceof RangeError;
  const known = short
    ? fault("out-of-memory", (t) => t.outOfMemory)
    : fault("engine-failed", (t) => t.engineFailed);
  known.cause = error;
  return known;
}

/** Text that cannot steer a terminal: control and invisible characters are spelt out. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);

/** A user's value, short and safe enough for a one-line message. */
export function quote(value: unknown, depth = 0): string {
  if (typeof value === "string") {
    return `"${printable(value.slice(0, 40))}${value.length > 40 ? "…" : ""}"`;
  }
  if (Array.isArray(value) && depth < 2) {
    const parts = value.slice(0, 4).map((part) => quote(part, depth + 1));
    return `[${parts.join(", ")}${value.length > 4 ? ", …" : ""}]`;
  }
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}
