import { count, counted } from "./numbers.js";

/** A number, or the name of one in a problem's input. */
type Size = number | string;

const plural = (value: Size, noun: string) =>
  typeof value === "number" ? counted(value, noun) : `${value} ${noun}s`;

/** Reading a judge's input, and the verdict on an output. */
export const judge = {
  notText: (name: string, value: string) => `${name} is ${value}; it must be text.`,
  tooLong: (megabytes: number) => `The text is too long; the limit is ${megabytes} MB.`,
  empty: (form: string) => `The input is empty. It should be ${form}.`,
  missing: (name: string, form: string) => `${name} is missing. The input should be ${form}.`,
  surplus: (value: string, form: string) => `${value} is one value too many. The input should be ${form}.`,
  layout: {
    line: (names: string) => `a line with ${names}`,
    lines: (size: Size, names: string) => `${plural(size, "line")} with ${names}`,
    list: (length: Size, rows: Size = 1) =>
      `${rows === 1 ? "" : `${rows} rows of `}${plural(length, "number")}`,
    map: (rows: Size, columns: Size, layers: Size = 1) =>
      `${layers === 1 ? "a map" : `${layers} maps`} of ${plural(rows, "row")} and ${plural(columns, "column")}`,
    separator: ", then ",
    countedCases: (name: string, one: string) => `the number of cases ${name}, and for each case ${one}`,
    anyCases: (one: string, endsWithZeros: boolean) =>
      `any number of cases, each of which is ${one}${endsWithZeros ? "; and at the end a line of zeros" : ""}`,
  },
  notChessSquare: (value: string) => `${value} is not a square; it must be from a1 to h8.`,
  tooManyValues: (values: number, most: number) =>
    `The answer has ${count(values)} values; the limit here is ${count(most)}. The leaper-board command has no limit.`,
  notOnMap: (column: number, symbol: string, symbols: string) =>
    `column ${column} of the map has ${symbol}, but this problem allows only these symbols: ${symbols}`,
  secondOnMap: (symbol: string) => `the map has a second ${symbol}; it must have exactly one.`,
  notOnMapAtAll: (symbol: string) => `the map ends here with no ${symbol} in it, but this problem needs one.`,
  rowLength: (row: number, width: number, cols: number) =>
    `row ${row} of the map has ${plural(width, "square")}; it should have ${cols}.`,
  rowsMissing: (got: number, rows: number) =>
    `the input ends after ${got} of the map's ${plural(rows, "row")}.`,
  endOnWall: (row: number, col: number) =>
    `row ${row}, column ${col} is a wall, so a path cannot begin or end there.`,
  promisesWay:
    "This maze has no way through. The problem promises that there is one, so this input has no right answer.",
  topics: {
    leapers: "Knights and leapers",
    mazes: "Mazes",
    paths: "Printing the path",
    starts: "Many starts",
    regions: "Flood fill",
    costs: "Squares with costs",
    states: "Searching over states",
  },

  accepted: "Accepted",
  wrongAnswer: "Wrong Answer",
  allRight: (total: number) =>
    total === 1 ? "The value is right." : `All ${count(total)} values are right.`,
  differ: (wrong: number, total: number) =>
    `${count(wrong)} of ${plural(total, "value")} ${wrong === 1 ? "is" : "are"} wrong.`,
  otherCount: (got: number, total: number) =>
    `The output has ${plural(got, "value")}; it should have ${count(total)}.`,
  atSquare: (row: number, col: number, line: number) =>
    `Row ${row}, column ${col} (line ${line} of the output)`,
  atNamedSquare: (square: string, line: number) => `Square ${square} (line ${line} of the output)`,
  atQuery: (query: number, from: string, to: string, line: number) =>
    `Query ${query}, from ${from} to ${to} (line ${line} of the output)`,
  shouldBe: (where: string, expected: number | string, got: number | string | null) =>
    `${where} should be ${expected}; ${got === null ? "your program gives no number there" : `your program gives ${got}`}.`,
  proof: (moves: number, path: string) => `A shortest path, ${plural(moves, "move")}: ${path}`,
  cheapestProof: (cost: number, path: string) => `A cheapest path, which costs ${count(cost)}: ${path}`,
  countsStart: (cost: number) => `This problem counts the start's own cost, which is ${cost}.`,
  joinedIfSame: "Only squares with the same symbol are joined.",
  costliest: "That is the cost of reaching the most expensive square by its cheapest path.",
  atWord: (word: number, line: number) => `Value ${word} (line ${line} of the output)`,
  byReference: "The expected output comes from the problem's reference program.",
  notWord: (name: string, value: string, words: string) =>
    `${name} is ${value}; it must be one of: ${words}.`,
  atAnswer: (line: number) => `The answer (line ${line} of the output)`,
  countsSquares: "This problem counts the squares of the path, including the start and the goal.",
  joinedBy: (directions: number) => `Squares are joined in ${directions} directions.`,
  neverReached: (square: string) => `Square ${square} is never reached.`,
  lastReached: "That is the number of moves to the farthest square.",
  rightRoute: "The answer is right.",
  thereIsAWay: "Your program says that there is no way, but there is one.",
  noWayAtAll: "There is no way, so the answer is NO.",
  noSafeWay: "There is no safe way to the edge, so the answer is NO.",
  safeProof: (moves: number, path: string) => `A safe way out, ${plural(moves, "move")}: ${path}`,
  pathErrors: {
    start: (_: number, __: string, to: string) => `The path begins at ${to}, which is not the start.`,
    jump: (step: number, from: string, to: string) =>
      `Step ${step} goes from ${from} to ${to}, which is not beside it.`,
    "off-board": (step: number, from: string) => `Step ${step} goes from ${from} off the map.`,
    wall: (step: number, from: string, to: string) =>
      `Step ${step} goes from ${from} into the wall at ${to}.`,
    caught: (step: number, from: string, to: string) =>
      `Step ${step} goes from ${from} to ${to}, where a monster can be by then.`,
    "too-long": (step: number) =>
      `Step ${step} is one too many: a path cannot have more steps than the map has squares.`,
    goal: (step: number, _: string, to: string) =>
      `After ${plural(step, "step")} the path ends at ${to}, which is not the goal.`,
    edge: (step: number, _: string, to: string) =>
      `After ${plural(step, "step")} the path ends at ${to}, which is not on the edge.`,
  },
  routeParts: {
    verdict: "YES or NO",
    length: "the number of steps",
    letters: "the steps, as one word of L, R, U and D",
  },
  routeWording: (line: number, word: string | undefined, expected: string) =>
    word
      ? `Line ${line} has ${word} where the judge wants ${expected}.`
      : `The output ends where the judge wants ${expected}.`,
  countDiffers: (stated: number, letters: number) =>
    `The output says ${plural(stated, "step")}, but then has ${plural(letters, "letter")}.`,
  notShortest: (got: number, right: number) =>
    `The path is legal, but it has ${plural(got, "move")} and a shortest one has ${count(right)}. ` +
    `Use a queue, and mark each square as you push it.`,
  pathReversed:
    "The path is printed backwards. It is traced from the goal, so reverse it before you print it.",
  lettersSwapped: (pairs: string) =>
    `The path would be right with these letters swapped: ${pairs}. Check which letter goes with which entry of dx and dy.`,
  pathFromOne: "The path is right, but counted from 1. This judge counts rows and columns from 0.",
  pathSwapped: "The path is right, but each square has its column first. Print the row first.",
  heading: (text: string) =>
    `${text} looks like a copied heading, so it was ignored. If your program prints it, a judge will not accept that.`,
  setAside: (parts: string) =>
    `This is a console window. Leaper ignored ${parts}, which your program did not print.`,
  windowInput: (input: string) =>
    `The console window shows a different input, so the output is checked against that input: ${input}`,
  asides: { input: "the typed input", closing: "the closing lines", wrapping: "the wrapping of long rows" },
  noPath: "No path leads there.",
  firstDifference: (line: number, column: number) =>
    `The text first differs at line ${line}, character ${column}:`,
  yours: "Yours",
  right: "Right",
  likely: "Likely cause",
  consistent: (message: string) => `One mistake that fits this output: ${message}`,
  or: (message: string) => `Another mistake gives the same output: ${message}`,
  sourceCode: "This looks like the program itself. Run it on the input, and paste what it prints.",
  unexplained:
    "No known mistake explains this output. Start from the first difference, and follow it through your program.",
  and: ", and ",
  list: (items: string[]) => new Intl.ListFormat("en").format(items),

  missingMoves: (moves: string) =>
    `Your program never moves by ${moves}. Check that the loop runs over every direction, ` +
    "that no entry of dx and dy is repeated, and that no move is pruned because it seems to lead the wrong way.",
  missingOneOf: (moves: string) =>
    `Your program lacks a move. Leaving out any one of ${moves} gives exactly this output, so look for each in dx and dy.`,
  amongOthers: (message: string) => `${message} Other mistakes of this kind give the same output.`,
  knightOnly:
    "Your program makes only the knight's 8 moves. This problem also has the four (±2,±2) moves, so the loop must run to 12.",
  wrongOffset: (played: string, missed: string) =>
    `Your program moves by ${played}, which this piece cannot do${missed && `, and never by ${missed}`}. ` +
    `Check dx[i] and dy[i] pair by pair.`,
  extraMoves:
    "Your program also makes the four (±2,±2) moves, which a knight does not have. Remove them from dx and dy.",
  eightForFour:
    "Your program also moves diagonally. This problem has only the four directions: up, down, left and right.",
  fourForEight:
    "Your program moves in four directions only. In this problem squares that touch at a corner are joined too.",
  firstStartOnly:
    "Your search begins from the first start only. Push every start, each with distance 0, before the loop.",
  wallsIgnored:
    "Your program goes through walls. Check its test for a wall, and check that it reads the map one square at a time.",
  plainQueue:
    "Your program uses a plain queue, which finds the way with the fewest moves and not the cheapest one. " +
    "Take the cheapest square first: use a priority queue with the least cost on top, or a deque if every cost is 0 or 1.",
  costsIgnored: "Your program counts moves. Add the cost of each square that is entered, and not 1.",
  startCostMissed: "Your program leaves out the start's own cost, which this problem counts.",
  symbolsIgnored:
    "Your program joins squares with different symbols. Move only to a square with the same symbol.",
  oneTooMany:
    "Every answer is one too large. Check the start's first value, and whether this problem counts moves or squares.",
  oneTooFew: "Every answer is one too small. Check whether this problem counts the start.",
  noWayMissed: (word: string) =>
    `Where there is no way, your program does not print ${word}. Test for that once the queue is empty.`,
  leftOver:
    "The first case is right, and later ones find no way. Clear the visited array and the queue before each case.",
  depthFirst:
    "The values are the depths of a depth-first search: each is the length of some path, " +
    "but not of the shortest. Replace the recursion or the stack with a queue.",
  markedOnPop:
    "A square is marked when it leaves the queue, so a later push overwrites its distance with a larger one. " +
    "Mark it on the line where you push it.",
  startOffByOne: (used: string, given: string) =>
    `Your search starts from ${used}, not ${given}. ` +
    "The input and your array count from different numbers, so look for a missing or an extra “- 1”.",
  printOffByOne:
    "Your search counts from one number and your printing loops from another. Make both run from 1 to n, or both from 0 to n - 1.",
  squaresOffByOne:
    "Your program's squares are off by one row and one column. " +
    "The input and your array count from different numbers, so look for a missing or an extra “- 1”.",
  startSwapped: (used: string, given: string) =>
    `Your search starts from ${used}, not ${given}. x is the row and y the column: check the order in which you read and use them.`,
  boundsSwapped: "n and m are swapped in your bounds test. Compare the row with n and the column with m.",
  printSwapped:
    "n and m are swapped in your printing loops. The outer loop runs over the n rows, the inner over the m columns.",
  bothSwapped: "n and m are swapped throughout. The input gives the rows first, then the columns.",
  border: (faults: string) => `Your bounds test ${faults}. Check each < and <= in it.`,
  letsOnTo: (where: string) => `lets the piece leave the board by ${where}`,
  keepsOff: (where: string) => `keeps the piece off ${where}`,
  outside: ["the top", "the bottom", "the left", "the right"],
  inside: ["the first row", "the last row", "the first column", "the last column"],
  startRevisited:
    "The start is reached again and overwritten. Mark it as seen, with distance 0, before the loop, and do not let 0 stand for “not seen”.",
  goalIsStart:
    "Your program prints nothing for a piece that starts on the goal. " +
    "Its distance is 0, so test for that before the loop.",
  unreachableAsZero:
    "Squares that cannot be reached are printed as 0. Fill the array with -1 before the search.",
  unreachableAsInfinity: (value: number) =>
    `Squares that cannot be reached are printed as ${value}. Print -1 for them.`,
  startUnreachable:
    "The start is printed as unreachable. Its distance is 0, so 0 cannot also stand for “not reached”.",
  depthLimit: (depth: number) =>
    `The search stops at depth ${depth}: farther squares are never reached. Remove the limit, and go on until the queue is empty.`,
  endless: (got: number, total: number) =>
    `There is far too much output: it has ${count(got)} values, and should have ${count(total)}. Look for a loop that never ends.`,
  endlessText: (characters: number, total: number) =>
    `There is far too much output: it has ${count(characters)} characters, and should have ${plural(total, "value")}. ` +
    "Look for a loop that never ends.",
  invisible: (line: number, character: string) =>
    `Line ${line} has the invisible character ${character}, which a judge does not accept. Look at what you print as a char.`,
  badAccess: (code: number) =>
    `Your program crashed on a bad memory access (exit code ${code}). Look for an array that is too small, or an index outside it.`,
  stackOverflow: (code: number) =>
    `Your program crashed with a stack overflow (exit code ${code}). Look for deep recursion, or a large array inside a function.`,
  dividedByZero: (code: number) => `Your program crashed on a division by zero (exit code ${code}).`,
  exitCode: (code: number) =>
    `Your program ended with exit code ${code}. A judge treats any code other than 0 as a crash.`,
  countsFromOne: "Every distance is one too large. The start has distance 0, not 1.",
  extraOutput: (line: number, text: string) =>
    `Line ${line} has ${text}, which is not part of the answer. Remove prompts and debugging lines.`,
  wording: (line: number, text: string, expected: string, example: string) =>
    `Line ${line} has ${text} where the judge wants ${expected}. Each line must read exactly like “${example}”`,
  secondCopy: "the start of a second copy",
  noOutput:
    "There is no output. Look for a freopen that was left in, a crash from an array that is too small, or a search too slow to finish.",
  truncated: (got: number, total: number) =>
    `The output stops after ${count(got)} of ${plural(total, "value")}. ` +
    "Look for an array that is too small, or a printing loop that ends early.",
  noSeparator: "The right digits are there, but they run together. Print a space after each number.",
  spacingForgiven:
    "The values are right, and this judge accepts any spacing. Only the layout differs from the judge's own answer.",
  spacing:
    "The values are right but the layout is not. Check the field width, the spaces and the line breaks.",
};
