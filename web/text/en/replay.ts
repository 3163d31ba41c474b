import { count } from "./numbers.js";

const FIRST = "First wrong step:";
const itsDistance = (distance: number, countsFromOne: boolean) =>
  `its distance is ${distance}${countsFromOne ? `, or ${distance + 1} if the start counts as 1` : ""}`;

/** The words of stepping through a program. */
export const replay = {
  noSuchStep: (step: string, steps: number) =>
    `There is no step ${step}. The steps of this run are numbered from 0 to ${steps - 1}.`,
  notInput: (input: string) => `The input must be a string, not ${input}.`,

  stepThrough: "Step through my program",
  firstWrongStep: "First wrong step",
  otherExercise: "Is it for another exercise?",
  useOwnInput: "Step through it on your own input",
  unjudged:
    "This is not a valid input for the chosen problem, so there is no verdict. You can still step through your program on it.",
  recording: "Recording the run…",
  noSteps: "The program ended before any of its own lines ran.",

  stepBy: "Step by",
  units: { line: "Line", pop: "Pop", write: "Write" },
  previous: { line: "Previous line", pop: "Previous pop", write: "Previous write" },
  next: { line: "Next line", pop: "Next pop", write: "Next write" },
  play: "Play",
  pause: "Pause",
  step: "Step",
  stepOf: (step: number, steps: number, isCut: boolean) =>
    `Step ${count(step)} of ${isCut ? "the first " : ""}${count(steps)}`,
  folded: "This loop is long, so its remaining iterations are shown as one step.",
  endings: {
    finished: "This is the last step. The program ends here.",
    crashed: "The program crashes here.",
    cut: "The run goes on, but the recording is cut short here.",
    unsupported: "This line uses something that Leaper cannot run, so the recording ends here.",
  },

  array: "Array",
  declaredOn: (name: string, line: number) => `${name} (line ${line})`,
  clickSquare: "Click a square to go to the step that writes it.",
  scrolls: (rows: number, cols: number) => `Scroll to see all ${rows} × ${cols} squares.`,
  notInScope: (name: string) => `${name} does not exist at this step.`,
  someLayers: (first: number, last: number, layers: number) =>
    `Layers ${first} to ${last} of ${layers} are shown. The view follows the search.`,
  features: { wall: "wall", outside: "off the board", start: "start", target: "target" },
  inQueue: "in the queue",
  inCall: "call still open",
  current: "current square",
  writtenNow: "written by this line",

  disciplines: { queue: "Queue", stack: "Stack", deque: "Deque", heap: "Priority queue" },
  holds: (items: number, discipline: string) =>
    items === 0
      ? "empty"
      : items === 1
        ? "1 item"
        : `${count(items)} items, ${discipline === "stack" || discipline === "heap" ? "top" : "front"} first`,
  notNow: "does not exist at this step",
  more: (items: number) => `${count(items)} more`,
  calls: "Calls",
  deep: (calls: number) => (calls > 1 ? `${count(calls)} deep` : ""),
  onLine: (line: number) => `line ${line}`,
  localsOf: (fn: string) => `Variables of ${fn}`,
  globals: "Global variables",
  printed: "Printed so far",

  noWrongStep:
    "Leaper found no wrong step on this input. Step through the run, and compare it with what you expect.",
  noWrongStepYet:
    "Leaper found no wrong step in the part that was recorded. The run goes on for much longer.",
  wrong: {
    distance: (cell: string, value: number, distance: number, countsFromOne: boolean) =>
      `${FIRST} ${cell} gets ${value}, but ${itsDistance(distance, countsFromOne)}.`,
    count: (cell: string, field: string, value: number, distance: number, countsFromOne: boolean) =>
      `${FIRST} ${cell} is popped with ${field} = ${value}, but ${itsDistance(distance, countsFromOne)}.`,
    order: (cell: string, distance: number, nearer: string, nearerDistance: number) =>
      `${FIRST} the search reaches ${cell}, at distance ${distance}, before ${nearer}, at distance ${nearerDistance}. ` +
      "A breadth-first search takes the nearer squares first.",
    "off-board": (cell: string) => `${FIRST} the search reaches ${cell}, which is off the board.`,
    wall: (cell: string) => `${FIRST} the search reaches ${cell}, which is a wall.`,
    unreachable: (cell: string) => `${FIRST} ${cell} gets a distance, but no path leads to it.`,
    "no-move": (cell: string) =>
      `${FIRST} the search reaches ${cell}, but no move leads there from any square that it has visited.`,
    "other-region": (cell: string) =>
      `${FIRST} this flood fill reaches ${cell}, which is not in the region where it began.`,
    start: (cell: string) => `${FIRST} the search begins at ${cell}, which is not the start.`,
    missed: (cell: string, from: string) =>
      `${FIRST} ${cell} is one move from ${from}, but the search never reaches it.`,
    overlooked: (cell: string, from: string) =>
      `${FIRST} ${cell} is one move from ${from}, but the search does not take that move, and reaches it only later.`,
    "flood-missed": (cell: string, from: string) =>
      `${FIRST} ${cell} is connected to ${from}, but this flood fill never reaches it.`,
    printed: (got: string, expected: string) =>
      `This line prints the first wrong value: ${got}, where ${expected} is expected.`,
    surplus: (got: string) => `This line prints ${got}, but the right output has ended by then.`,
    outputLine: (line: number) =>
      `This step begins line ${line} of the output, which is the first wrong line.`,
    unprinted: (expected: string) => `The program ends here, but the right output goes on with ${expected}.`,
    crash: "The program crashes on this line.",
  },
};
