// Walls are a row-major mask, non-zero for a wall. As text they are a list of squares or `bits1:`.
import { fault, quote } from "./error.js";
import {
  checkSquares,
  formatSquares,
  indexOf,
  parseSquares,
  type Size,
  type Square,
  squareAt,
} from "./square.js";
import { tidy } from "./values.js";

const BITS = "bits1:";
const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** The mask is padded to whole bytes, and those to whole characters. */
const bitsLength = (squares: number) => Math.ceil((Math.ceil(squares / 8) * 8) / 6);

function maskOf(squares: readonly Square[], size: Size): Uint8Array | undefined {
  if (squares.length === 0) return undefined;
  const mask = new Uint8Array(size.rows * size.cols);
  for (const square of squares) mask[indexOf(size, square)] = 1;
  return mask;
}

export const isMask = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && /Uint8/.test(Object.prototype.toString.call(value));

/** A mask that is passed in comes back as it is, not copied. */
export function readWalls(walls: unknown, size: Size): Uint8Array | undefined {
  if (walls === undefined || walls === null) return undefined;
  if (Array.isArray(walls)) return maskOf(checkSquares("walls", walls, size), size);
  if (!isMask(walls)) throw fault("bad-walls", (t) => t.notWalls(quote(walls)), { field: "walls" });
  return checkMask("walls", walls, size);
}

export function checkMask(field: string, mask: Uint8Array, { rows, cols }: Size): Uint8Array {
  if (mask.length === rows * cols) return mask;
  throw fault(
    field === "walls" ? "bad-walls" : "bad-option",
    (t) => t.wrongLength(field, mask.length, rows, cols),
    { field },
  );
}

/** Masks still in use, with their text. Reading a large board's walls takes longer than searching it. */
const spelt: { text: string; rows: number; cols: number; mask: WeakRef<Uint8Array> }[] = [];
const MOST_SPELT = 6;

const fixed = new WeakSet<Uint8Array>();

/** Whether a mask is one of Leaper's own, which are shared and never changed. Any other must be copied to be kept. */
export const isFixed = (mask: Uint8Array): boolean => fixed.has(mask);

/** Promises that a mask will not be changed. */
export function fix(mask: Uint8Array): Uint8Array {
  fixed.add(mask);
  return mask;
}

function remember(text: string, { rows, cols }: Size, mask: Uint8Array): void {
  const alive = spelt.filter((entry) => entry.mask.deref()).slice(0, MOST_SPELT - 1);
  spelt.splice(0, spelt.length, { text, rows, cols, mask: new WeakRef(fix(mask)) }, ...alive);
}

/** The mask is shared with whoever else reads this text, and must not be changed. */
export function parseWalls(text: string, size: Size): Uint8Array | undefined {
  const known = spelt.find(
    (entry) => entry.rows === size.rows && entry.cols === size.cols && entry.text === text,
  );
  const kept = known?.mask.deref();
  if (kept) return kept;
  const mask = decodeWalls(text, size);
  if (mask) remember(text, size, mask);
  return mask;
}

function decodeWalls(text: string, size: Size): Uint8Array | undefined {
  const clean = tidy(text).trim();
  if (!clean.startsWith(BITS)) return maskOf(parseSquares("walls", clean, size), size);

  const squares = size.rows * size.cols;
  const digits = clean.slice(BITS.length).replace(/\s+|={1,2}$/g, "");
  const bad = () =>
    fault("bad-walls", (t) => t.badBits(size.rows, size.cols, bitsLength(squares)), { field: "walls" });
  if (digits.length !== bitsLength(squares) || /[^\w-]/.test(digits)) throw bad();
  const bytes = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
  const mask = new Uint8Array(bytes.length * 8);
  const fours = new DataView(mask.buffer);
  for (let index = 0; index < bytes.length; index++) {
    // The product spreads four bits over four bytes.
    const byte = bytes.charCodeAt(index);
    fours.setUint32(8 * index, ((byte >> 4) * 0x204081) & 0x1010101);
    fours.setUint32(8 * index + 4, ((byte & 15) * 0x204081) & 0x1010101);
  }
  // A wall in the padding is a wall off the board.
  if (mask.includes(1, squares)) throw bad();
  return mask.subarray(0, squares);
}

/** A bit for each of four bytes, set unless the byte is 0. No branch here: walls are too random to predict. */
const bitsOf = (four: number) =>
  Math.imul(((four | ((four & 0x7f7f7f7f) + 0x7f7f7f7f)) >>> 7) & 0x1010101, 0x1020408) >>> 24;

export function formatBits(mask: Uint8Array): string {
  const length = bitsLength(mask.length);
  const codes = new Uint8Array(length + 1);
  // Twelve squares make two digits. The last few are padded with open squares.
  const whole = mask.length - (mask.length % 12);
  const rest = new Uint8Array(24);
  rest.set(mask.subarray(whole));
  let digit = 0;
  for (const part of [mask.subarray(0, whole), rest]) {
    const fours = new DataView(part.buffer, part.byteOffset);
    for (let at = 0; at < part.length && digit < length; at += 12) {
      const bits =
        (bitsOf(fours.getInt32(at)) << 8) |
        (bitsOf(fours.getInt32(at + 4)) << 4) |
        bitsOf(fours.getInt32(at + 8));
      codes[digit++] = BASE64URL.charCodeAt(bits >> 6);
      codes[digit++] = BASE64URL.charCodeAt(bits & 63);
    }
  }
  return BITS + new TextDecoder().decode(codes.subarray(0, length));
}

/** The shorter of the two forms; empty where there are no walls. The mask must not be changed afterwards. */
export function formatWalls(mask: Uint8Array, size: Size): string {
  const text = encodeWalls(mask, size);
  if (text) remember(text, size, mask);
  return text;
}

/** Without making a string: a large board has millions of walls. */
function digitsIn(value: number): number {
  let digits = 1;
  for (let bound = 10; value >= bound; bound *= 10) digits++;
  return digits;
}

function encodeWalls(mask: Uint8Array, size: Size): string {
  const places: number[] = [];
  let room = BITS.length + bitsLength(mask.length) + 1;
  for (let index = 0; index < mask.length; index++) {
    if (!mask[index]) continue;
    room -= digitsIn(index / size.cols + 1) + digitsIn((index % size.cols) + 1) + 2;
    if (room < 0) return formatBits(mask);
    places.push(index);
  }
  return formatSquares(places.map((index) => squareAt(size, index)));
}
