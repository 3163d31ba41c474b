// The vocabulary that the element's attributes and the page's links share.
import { type Board, isWall, readPuzzle } from "./board.js";
import { fault, quote } from "./error.js";
import { MAX_SQUARES, MAX_TARGETS } from "./limits.js";
import { checkSize, parseSquare, parseSquares, type Size, type Square } from "./square.js";
import { checkChoice, checkRange, itemsOf, numberOrText, tidy } from "./values.js";
import { parseWalls } from "./walls.js";

/** The first of each is its default. */
export const CHOICES = {
  controls: ["none", "play", "full"],
  by: ["layer", "square"],
  "mark-on": ["push", "pop"],
  stop: ["end", "targets"],
  search: ["shared", "each"],
  code: ["stl", "array"],
  labels: ["grid", "chess", "none"],
  palette: ["viridis", "cividis", "parity"],
  wheel: ["scroll", "zoom"],
} as const;

export type ChoiceName = keyof typeof CHOICES;
export type Choice<Name extends ChoiceName> = (typeof CHOICES)[Name][number];

export const PUZZLE_ATTRIBUTES = ["rows", "cols", "start", "goal", "piece", "walls"] as const;

export const ATTRIBUTES = [
  ...PUZZLE_ATTRIBUTES,
  ...(["targets", "selected", "editable", "step", "range", "predict", "highlight", "view"] as const),
  ...(Object.keys(CHOICES) as ChoiceName[]),
];

export type Attribute = (typeof ATTRIBUTES)[number];

/** Attributes as text. One that is absent has its default. */
export type Attributes = { [Name in Attribute]?: string };

const EDITABLE = ["start", "goal", "targets", "walls"] as const;
export type Editable = (typeof EDITABLE)[number];

export type Settings = { [Name in ChoiceName]: Choice<Name> } & {
  /** What these settings were read from. */
  attributes: Attributes;
  board: Board;
  targets: Square[];
  selected?: Square;
  editable: Editable[];
  step?: number;
  range?: [first: number, last: number];
  predict: boolean;
  highlight?: number;
  view?: [topLeft: Square, bottomRight: Square];
};

export const differences = (a: Attributes, b: Attributes): Attribute[] =>
  ATTRIBUTES.filter((name) => a[name] !== b[name]);

export const sizeOf = ({ rows = "8", cols = "8" }: Attributes): Size =>
  checkSize(numberOrText(rows), numberOrText(cols));

const notLike = (name: string, text: string, example: string) =>
  fault("bad-option", (t) => t.notLike(name, quote(text), example), { field: name });

export function readRange(text: string, name = "range"): [number, number] {
  const [first = 1, last = 0] =
    /^(\d{1,9}) ?[-~] ?(\d{1,9})$/.exec(tidy(text).trim())?.slice(1).map(Number) ?? [];
  if (first > last) throw notLike(name, text, "3-7");
  return [first, last];
}

function readView(text: string, size: Size): [Square, Square] {
  const [a, b, more] = parseSquares("view", text, size);
  if (!a || !b || more) throw notLike("view", text, "1,1 20,20");
  return [
    [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
    [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
  ];
}

export function readEditable(text: string): Editable[] {
  const words = [...itemsOf(tidy(text).toLowerCase().replaceAll(",", " "))];
  // Templates write a bare attribute as editable="editable" or "true".
  if (/^(editable|true)?$/.test(words.join())) return EDITABLE.slice(0, 3);
  return words.join() === "false" ? [] : words.map((word) => checkChoice("editable", word, EDITABLE));
}

/** Walls already read. Reading a large board's takes longer than searching it. */
export interface KnownWalls {
  text: string;
  /** The board they were read for; none if they were given as a mask. */
  size?: Size;
  mask: Uint8Array | undefined;
}

function readBoard(attributes: Attributes, known?: KnownWalls): Board {
  const size = sizeOf(attributes);
  const { goal, start = goal === undefined ? "1,1" : undefined, piece, walls = "" } = attributes;
  const isKnown =
    known?.text === walls &&
    (known.size ?? size).rows === size.rows &&
    (known.size ?? size).cols === size.cols;
  return readPuzzle({
    ...size,
    start: start === undefined ? start : parseSquare("start", start, size),
    goal: goal === undefined ? goal : parseSquare("goal", goal, size),
    piece,
    walls: isKnown ? known.mask : parseWalls(walls, size),
  });
}

function checkExperiment({ board, targets, stop, search }: Settings): void {
  if (targets.length > MAX_TARGETS)
    throw fault("too-large", (t) => t.tooManyTargets(MAX_TARGETS), { field: "targets" });
  if (stop === "targets" && targets.length === 0) {
    throw fault("bad-option", (t) => t.needsTargets('stop="targets"'), { field: "stop" });
  }
  if (search === "shared") return;
  const lacks = board.originIs !== "goal" ? "needsGoal" : targets.length === 0 ? "needsTargets" : undefined;
  if (lacks) throw fault("bad-option", (t) => t[lacks]('search="each"'), { field: "search" });
  const walled = targets.find((target) => isWall(board, target));
  if (walled) throw fault("bad-walls", (t) => t.onWall("targets", walled.join()), { field: "walls" });
}

export function readSettings(attributes: Attributes, known?: KnownWalls): Settings {
  const board = readBoard(attributes, known);
  const optional = <Value>(name: Attribute, read: (text: string) => Value) => {
    const text = attributes[name];
    return text?.trim() ? read(text) : undefined;
  };
  const whole = (name: Attribute) =>
    optional(name, (text) => checkRange(name, numberOrText(text), 0, MAX_SQUARES));
  const choices = Object.entries(CHOICES).map(([name, allowed]) => [
    name,
    checkChoice(
      name,
      optional(name as ChoiceName, (text) => tidy(text).trim().toLowerCase()),
      allowed,
    ),
  ]);
  const settings: Settings = {
    ...Object.fromEntries(choices),
    attributes,
    board,
    targets: parseSquares("targets", attributes.targets ?? "", board),
    selected: optional("selected", (text) => parseSquare("selected", text, board)),
    editable: attributes.editable === undefined ? [] : readEditable(attributes.editable),
    step: whole("step"),
    range: optional("range", readRange),
    predict: attributes.predict !== undefined && attributes.predict !== "false",
    highlight: whole("highlight"),
    view: optional("view", (text) => readView(text, board)),
  };
  // What the reader predicts is a layer.
  if (settings.predict) settings.by = "layer";
  checkExperiment(settings);
  return settings;
}

export const knownWallsOf = ({ attributes, board }: Settings): KnownWalls => ({
  text: attributes.walls ?? "",
  size: board,
  mask: board.walls,
});
