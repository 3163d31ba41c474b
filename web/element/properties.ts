// Each attribute as a property: the library's value where the text can be read, else the text.
import { fault } from "../model/error.js";
import {
  type Attribute,
  type Attributes,
  CHOICES,
  type Choice,
  type ChoiceName,
  readRange,
  sizeOf,
} from "../model/settings.js";
import { parseSquare, parseSquares, type Size, type Square } from "../model/square.js";
import { numberOrText } from "../model/values.js";
import { formatBits, formatWalls, isMask } from "../model/walls.js";

type OrText<Value> = Value | string | null;

/** Each property mirrors the attribute of its name. `null` resets it. */
export interface BoardProperties {
  /** The number of rows; 8 by default. */
  rows: OrText<number>;
  /** The number of columns; 8 by default. */
  cols: OrText<number>;
  /** Distances are from this square; 1,1 where there is no goal. */
  start: OrText<Square>;
  /** Distances are to this square. */
  goal: OrText<Square>;
  /** A name, a leap, Betza notation, a sum, or a list of moves; the knight by default. */
  piece: OrText<readonly (readonly [number, number])[]>;
  /** Squares that the piece cannot land on. */
  walls: OrText<readonly Square[] | Uint8Array>;
  /** Squares marked A, B, …, each with its distance and a shortest path. */
  targets: OrText<readonly Square[]>;
  /** The square whose path is shown. */
  selected: OrText<Square>;
  /** What the reader may change: any of start, goal, targets and walls; bare, the first three. */
  editable: OrText<boolean | readonly string[]>;
  /** Where the search stands; finished by default. */
  step: OrText<number>;
  /** The first and last step that the reader can reach, such as 3-7. */
  range: OrText<readonly [first: number, last: number]>;
  /** The reader picks the next layer before it is shown. */
  predict: OrText<boolean>;
  /** The one distance to light up. */
  highlight: OrText<number>;
  /** The part on show, as two corners; the whole board by default. */
  view: OrText<readonly [Square, Square]>;
  /** play adds the buttons and a slider; full adds the queue and the code too. */
  controls: Choice<"controls"> | null;
  /** Whether a step is a layer or a square. */
  by: Choice<"by"> | null;
  /** When a square is marked as seen; pop is the classic mistake. */
  markOn: Choice<"mark-on"> | null;
  /** targets stops the search once every target has a distance. */
  stop: Choice<"stop"> | null;
  /** With a goal and targets: one search from the goal, or one from each target. */
  search: Choice<"search"> | null;
  /** Whether the queue and the code use std::queue or an array. */
  code: Choice<"code"> | null;
  /** How rows and columns are named. */
  labels: Choice<"labels"> | null;
  /** The colours of distances. */
  palette: Choice<"palette"> | null;
  /** zoom lets the wheel zoom the board; by default it scrolls the page. */
  wheel: Choice<"wheel"> | null;
}

export const propertyName = (name: Attribute) => name.replace("-o", "O") as keyof BoardProperties;

const DEFAULTS: Attributes = { rows: "8", cols: "8", piece: "knight" };

export function fromText(name: Attribute, attributes: Attributes): unknown {
  const text =
    attributes[name] ?? DEFAULTS[name] ?? (name === "start" && !attributes.goal ? "1,1" : undefined);
  if (name === "predict") return text !== undefined && text !== "false";
  if (text === undefined) return name in CHOICES ? CHOICES[name as ChoiceName][0] : null;
  try {
    if (/^(rows|cols|step|highlight)$/.test(name)) return numberOrText(text);
    if (/^(start|goal|selected)$/.test(name)) return parseSquare(name, text, sizeOf(attributes));
    if (/^(targets|view)$/.test(name)) return parseSquares(name, text, sizeOf(attributes));
    return name === "range" ? readRange(text) : text;
  } catch {
    return text;
  }
}

function maskText(mask: Uint8Array, attributes: Attributes): string {
  const size = { rows: Number(attributes.rows ?? 8), cols: Number(attributes.cols ?? 8) };
  // Only a list depends on the size, which may be set after the walls.
  return mask.length === size.rows * size.cols ? formatWalls(mask, size) : formatBits(mask);
}

/** The attribute for a property's value. A bad value becomes bad text, and is reported as that. */
export function toText(name: Attribute, value: unknown, attributes: Attributes): string | undefined {
  if (value === null || value === undefined || value === false) return undefined;
  if (value === true) return "";
  if (isMask(value)) return maskText(value, attributes);
  if (!Array.isArray(value)) return String(value);
  if (name === "editable" && value.length === 0) return undefined;
  const separator = name === "range" ? "-" : /^(start|goal|selected)$/.test(name) ? "," : " ";
  return (name === "piece" ? "moves:" : "") + value.join(separator);
}

export function checkValues(values: ArrayLike<number>, { rows, cols }: Size): void {
  if (values.length === rows * cols) return;
  throw fault("bad-option", (t) => t.wrongLength("values", values.length ?? 0, rows, cols), {
    field: "values",
  });
}
