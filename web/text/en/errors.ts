import { count } from "./numbers.js";

/** The messages of a LeaperError. `name` is a property or an attribute, `value` is safe to print. */
export const errors = {
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  notPuzzle: (value: string) => `The puzzle is ${value}; give an object with rows, cols and start.`,
  notInRange: (name: string, value: string, least: number, most: number) =>
    `${name} is ${value}; it must be a whole number from ${least} to ${count(most)}.`,
  tooManySquares: (rows: number, cols: number, most: number) =>
    `A ${rows}×${cols} board is too large; the limit is ${count(most)} squares.`,
  oneOrigin: "Give exactly one of start and goal.",
  notSquare: (name: string, value: string) =>
    `${name} has ${value}, which is not a square; give a row and a column, such as 3,4.`,
  offBoard: (name: string, value: string, first: number, rows: number, cols: number) =>
    `${name} ${value} is off the board; rows run from ${first} to ${rows} and columns from ${first} to ${cols}.`,
  notChessSquare: (name: string, value: string) =>
    `${name} has ${value}, which is not a square; give a file and a rank, such as c4.`,
  offChessBoard: (name: string, value: string, last: string) =>
    `${name} ${value} is off the board, which runs from a1 to ${last}.`,
  onWall: (name: string, value: string) => `${name} ${value} is a wall; choose an open square.`,
  unknownPiece: (value: string) =>
    `The piece ${value} is not supported; give a name (knight), a leap (1,2), ` +
    "Betza leapers (NA, nN), a sum of those, or a list (moves:1,2 -1,2).",
  rider: (value: string) => `${value} is a rider, which repeats its leap; only leapers are supported.`,
  notBlockable: (value: string) => `${value} is not supported; only N, A and D can take the n.`,
  listInSum: "A moves: list cannot be part of a sum; put every move in the list.",
  notMove: (value: string) => `${value} is not a move; give two whole numbers, such as -1,2.`,
  tooManyMoves: (most: number) => `The piece has too many moves; the limit is ${count(most)}.`,
  leapTooLong: (value: string, most: number) =>
    `The leap ${value} is too long; the limit is ${count(most)} squares each way.`,
  notList: (name: string, value: string) => `${name} is ${value}; it must be a list of squares.`,
  wrongLength: (name: string, length: number, rows: number, cols: number) =>
    `${name} has ${length} ${length === 1 ? "entry" : "entries"}; a ${rows}×${cols} board needs ${rows * cols}.`,
  badBits: (rows: number, cols: number, length: number) =>
    `walls is not a mask for a ${rows}×${cols} board; bits1: must be followed by ${length} base64url characters.`,
  badBlocks: (name: string, rows: number, cols: number) =>
    `${name} is cut short or damaged, or is not for a ${rows}×${cols} board.`,
  badCost: (square: string, value: string, most: number) =>
    `The cost of square ${square} is ${value}; it must be a whole number from 0 to ${most}.`,
  raggedCosts: (row: number, length: number, cols: number) =>
    `Row ${row} of costs has the length ${length}, but the board's rows have the length ${cols}.`,
  tooFar: (most: number) =>
    `A distance on this board passes ${count(most)}, the most that 32 bits hold; use lower costs or a smaller board.`,
  countsFree:
    "Paths cannot be counted where a square costs 0, because a path could then go round in circles for free.",
  badMeaning: (char: string, word: string, most: number) =>
    `symbols gives ${char} the meaning ${word}; it must be open, wall, start, target, or a cost from 0 to ${most}.`,
  twoMeanings: (char: string) => `symbols gives ${char} two meanings; keep one of them.`,
  slashSymbol: 'symbols cannot give "/" a meaning, because it ends a row of the map.',
  symbolsNeedMap: "symbols says what a map's characters mean, but there is no map.",
  sameNeedsMap: "Regions of the same character need a map.",
  tooManyCharacters: (most: number) => `the map has too many different characters; the limit is ${most}.`,
  notOneOf: (name: string, value: string, allowed: string) =>
    `${name} is ${value}; it must be one of: ${allowed}.`,
  notLike: (name: string, value: string, example: string) => `${name} is ${value}; write it like ${example}.`,
  needsTargets: (setting: string) => `${setting} needs targets. On a map a target is T.`,
  needsGoal: (setting: string) => `${setting} needs a goal, or several starts. On a map each is an S.`,
  clash: (setting: string, other: string) =>
    `${setting} and ${other} cannot be used together. Leave one of them out.`,
  tooManySearches: (setting: string, most: number) => `${setting} takes up to ${most} starts.`,
  tooManyTargets: (most: number) => `There are too many targets; the limit is ${most}.`,
  detached: "The board is not in a document; add it to one first.",
  notSignal: (value: string) => `signal is ${value}; it must be an AbortSignal.`,
  notLog: (value: string) => `log is ${value}; it must be a list of { square, value }.`,
  notMap: (value: string) => `map is ${value}; it must be text, a row a line.`,
  emptyMap: "The map is empty; give a row a line, such as S.#.",
  allWalls: "The map has no open square to start from.",
  besideMap: (name: string) => `${name} cannot be given beside a map, which has its own size and walls.`,
  unknownSquare: (column: number, char: string, symbols: string) =>
    `column ${column} has ${char}, which has no meaning. Give it one in ${symbols}, ` +
    `or write . for open, # for a wall, S for a start and T for a target.`,
  ragged: (column: number, row: number, width: number, cols: number) =>
    `at column ${column}, row ${row} is too ${width < cols ? "short" : "long"}: its length is ${width}, and the first row's is ${cols}.`,
  raggedWithSpaces: (row: number, width: number, widestRow: number, cols: number) =>
    `row ${row} is too short: its length is ${width}, and row ${widestRow}'s is ${cols}. ` +
    "Spaces count as open squares in this map, so add any that were lost from the end of the row, or write . for each.",
  oneWay: (move: string) =>
    `The move ${move} cannot always be played back, so this piece has no regions; choose one whose moves all go both ways.`,
  notWalls: (value: string) => `walls is ${value}; it must be a list of squares or a Uint8Array.`,
  cancelled: "The search was cancelled.",
  outOfMemory: "There is not enough memory for this board; try a smaller one.",
  engineFailed: "The search stopped unexpectedly; try again.",
  noWasm:
    "WebAssembly cannot run here. It needs a recent browser, and 'wasm-unsafe-eval' in the page's Content-Security-Policy.",
};
