import { count, counted } from "./numbers.js";

const outcomes = {
  pushed: "pushed",
  seen: "seen",
  "off-board": "off the board",
  wall: "wall",
  blocked: "blocked",
  different: "different",
};
const skipped = {
  seen: "seen already, so skip it",
  "off-board": "off the board, so skip it",
  wall: "a wall, so skip it",
  blocked: "the leg is blocked, so skip it",
  different: "another character, so skip it",
};
const comments = {
  "off-board": "off the board",
  wall: "a wall",
  blocked: "the leg is blocked",
  different: "different",
  seen: "seen",
  stale: "stale",
  markOnPush: "marks it",
  markOnPop: "too late!",
  reversed: "the moves reversed, to search back from the goal",
  bothWays: "side 0 moves one way, and side 1 plays the same moves backwards",
  parent: "came from",
  met: "they meet",
  heapOrder: "priority_queue gives its largest entry, so the cheapest must count as the largest",
  estimate: "the fewest moves that can be left, times the least cost",
};

/** The words of <leaper-board>. */
export const board = {
  name: (rows: number, cols: number) => `Board, ${rows} by ${cols}`,
  keys: "Arrow keys move the piece, or with Shift the selection. Enter changes what they move.",
  selectKeys: "Arrow keys move the selection.",
  paintKeys: { walls: "X puts up or takes down a wall.", costs: "X paints or erases a cost." },
  startKeys: "A adds or removes a start.",
  pickKeys: "Arrow keys move, Enter picks.",
  holding: (what: string) => `Arrow keys now move: ${what}.`,
  start: "Start",
  goal: "Goal",
  selection: "Selection",
  origin: (origins: string, farthest: number) => `${origins}. Farthest: ${counted(farthest, "move")}.`,
  origins: {
    start: (starts: number) => counted(starts, "start"),
    goal: (goals: number) => counted(goals, "goal"),
  },
  atDistance: (distance: number) => `distance ${distance}`,
  moves: (moves: number) => counted(moves, "move"),
  square: (square: string, what: string) => `Square ${square}: ${what}.`,
  instead: (shown: number | string, right: number) => `${shown}, but should be ${right}`,
  inSearchOf: (what: string, target: string) => `${what}, from ${target}`,
  unreachable: "unreachable",
  notYet: "not reached yet",
  wins: (target: string) => `${target} wins`,
  draw: "A draw",
  legend: "Colour by number of moves",
  valuesLegend: "Colour by value",
  blank: "blank",
  leap: (shape: string) => `${{ "1,2": "knight", "2,2": "elephant" }[shape] ?? "leap"} (${shape})`,
  parity: ["even", "odd"],

  zoomIn: "Zoom in (+)",
  zoomOut: "Zoom out (−)",
  fit: "Fit the board (0)",
  fullScreen: "Full screen (F)",
  reset: "Reset the figure",
  back: "Back (Page Up)",
  forward: "Forward (Page Down)",
  play: "Play (Space)",
  pause: "Pause (Space)",
  step: "Step",
  speed: (speed: number) => `Speed ${speed}× (S)`,
  by: { layer: "By layer", square: "By square", move: "By move" },
  switchBy: "Step by layer, by square or by move (B)",

  working: "Searching…",
  cancel: "Cancel",
  cancelled: "Cancelled.",

  begins: (square: string) => `The search begins at ${square}, with distance 0.`,
  allBegin: (squares: number) =>
    `The search begins at all ${count(squares)} squares at once, each with distance 0.`,
  layer: (layer: number, squares: number) => `Layer ${layer}: ${counted(squares, "new square")}.`,
  round: (round: number, pushes: number) =>
    `Round ${round}: ${count(pushes)} ${pushes === 1 ? "push" : "pushes"}.`,
  takes: (square: string, held: string, pushed: string, others: string) =>
    `Take ${square} (${held}) and push ${pushed || "nothing"}${others && `; ${others}`}.`,
  triesMove: (from: string, place: string, offsets: string, to: string, result: string) =>
    `From ${from}, move ${place} (${offsets})${to && ` to ${to}`}: ${result}.`,
  pushedWith: (held: string) => `push it, with ${held}`,
  skipped,
  comma: ", ",
  tally: (tries: number, outcome: string) =>
    outcome === outcomes.wall ? counted(tries, outcome) : `${tries} ${outcome}`,
  outcomes,
  done: "The search is over.",
  stopped: "Every target has a distance, so the search stops.",
  truncated: (pushes: number) => `The search was cut short after ${count(pushes)} pushes.`,
  pushes: "Pushes",
  taken: "Taken",
  waiting: "In the queue",
  duplicates: "Duplicates",
  wrongDistances: "Wrong",
  wrongOutlined: (wrong: number) => `${counted(wrong, "wrong distance")}, outlined.`,
  wrongNumbers: (wrong: number) => `${counted(wrong, "wrong number")}, outlined.`,
  nothingWritten: "Nothing is written yet.",
  wrote: (square: string, what: string) => `Square ${square} gets ${what}.`,
  writes: (writes: number) => `After ${counted(writes, "write")}, no value is wrong.`,
  writeCount: (writes: number) => `${counted(writes, "write")}.`,

  queue: "Queue",
  front: "front",
  rear: "back",
  emptyQueue: "empty",
  noQueue: "This board is too large to show its queue.",
  more: (entries: number) => `${count(entries)} more`,
  aboutEntry: (square: string, held: string, note: string) =>
    `This entry is square ${square}, pushed with ${held}${note}.`,
  duplicateEntry: ": a duplicate of an earlier one",
  staleEntry: ": stale, because a cheaper way was found since",
  estimateKey: "(square) distance+estimate",
  entryKey: "d=distance",
  regionKey: "(square) id=region",
  growth: "The length of the queue, step by step",
  tries: "Moves tried",
  code: "Code",
  codes: { stl: "std::queue", array: "Array", python: "Python" },
  differs: "The other board does not have this line",
  copy: "Copy program",
  copied: "Copied",
  input: "Input",
  noInput: "none",
  comments,
  /** In place of the words for a queue. */
  stack: {
    queue: "Stack",
    front: "bottom",
    rear: "top",
    waiting: "On the stack",
    growth: "The height of the stack, step by step",
    codes: { stl: "std::stack", array: "Array", python: "Python" },
  },
  deque: {
    queue: "Deque",
    waiting: "In the deque",
    growth: "The length of the deque, step by step",
    codes: { stl: "std::deque", array: "Array", python: "Python" },
  },
  heap: {
    queue: "Heap",
    front: "least",
    rear: "greatest",
    waiting: "In the heap",
    growth: "The size of the heap, step by step",
    codes: { stl: "priority_queue", array: "Array", python: "Python" },
  },
  /** For a deque and a heap. */
  relaxing: {
    outcomes: { ...outcomes, seen: "no cheaper" },
    skipped: { ...skipped, seen: "no cheaper than before, so skip it" },
    comments: { ...comments, seen: "no cheaper" },
    stopped: "Every target has been taken, so the search stops.",
  },
  /** In place of the words for a number of moves. */
  withCosts: {
    origin: (origins: string, farthest: number) => `${origins}. Farthest: total cost ${count(farthest)}.`,
    moves: (cost: number) => `total cost ${count(cost)}`,
    legend: "Colour by total cost",
    layer: (distance: number, squares: number) => `Total cost ${distance}: ${counted(squares, "square")}.`,
  },
  entering: (cost: number) => `${cost} to enter`,
  costKey: (usual?: number) => `cost to enter${usual === undefined ? "" : ` (elsewhere ${usual})`}`,
  atMost: (distance: number) => `at most ${count(distance)}`,
  passesOver: (square: string, pushedWith: number, distance: number) =>
    `Take ${square}, pushed with distance ${pushedWith}. It has ${distance} now, so this entry is stale: skip it.`,
  takesDistance: (distance: number, pushes: number) =>
    `Take the entries with distance ${distance}, and push ${count(pushes)}.`,
  takesSum: (sum: number, pushes: number) =>
    `Take the entries whose distance and estimate add up to ${sum}, and push ${count(pushes)}.`,
  lookedAt: "Looked at",
  comparisons: "Comparisons",
  astarFound: (target: string, squares: number) =>
    `A* reached ${target} after looking at ${counted(squares, "square")}.`,
  astarFailed: (target: string, squares: number) =>
    `A* looked at ${counted(squares, "square")}, and there is no way to ${target}.`,

  keepsSmallest: (searches: number) => `Each square keeps the smallest distance of the ${searches} searches.`,
  theEnd: { start: "the start", goal: "the goal" },
  bothBegin: "A search begins at each end.",
  layerFrom: (end: string, layer: number, squares: number) =>
    `From ${end}, layer ${layer}: ${counted(squares, "new square")}.`,
  meet: (near: number, far: number) =>
    `The two searches meet: ${near} + 1 + ${far} = ${counted(near + 1 + far, "move")}.`,
  sameEnds: "Both ends are the same square.",
  neverMeet: "One search has run out of squares, so there is no way between the ends.",
  bothQueues: "The two queues",
  queueFrom: (end: string) => `Queue from ${end}`,

  byRegion: "By region",
  inRegion: (region: number) => `region ${region}`,
  regionCount: (regions: number) => counted(regions, "region"),
  regionSizes: (regions: number, sizes: number[]) =>
    regions === 0
      ? "No square is open, so there is no region."
      : `${counted(regions, "region")}. Squares in each: ${sizes.join(", ")}${sizes.length < regions ? ", …" : "."}`,
  noRegionYet: "No square has a region yet.",
  regionBegins: (square: string, region: number) =>
    `${square} has no region yet, so region ${region} begins there.`,
  filled: (region: number, squares: number) => `Region ${region}: ${counted(squares, "square")}.`,

  pick: (layer: number) => `Pick every square of layer ${layer}, then check.`,
  picked: (square: string) => `Picked ${square}.`,
  unpicked: (square: string) => `Dropped ${square}.`,
  check: "Check",
  next: "Next layer",
  again: "Start again",
  score: (right: number, missed: number, wrong: number) =>
    `${right} right, ${missed} missed, ${wrong} wrong.`,
  stopsWithin: (layer: number, squares: number, reached: number) =>
    `Layer ${layer} has ${count(squares)} squares, but the search stops after ${count(reached)} of them. ` +
    "The others do not count as missed.",
  missed: (square: string, from: string) => `Missed ${square}: it is one move from ${from}.`,
  alreadyReached: (square: string, distance: number) => `Not ${square}: it already has distance ${distance}.`,
  isWall: (square: string) => `Not ${square}: it is a wall.`,
  isBlocked: (square: string, from: string) => `Not ${square}: the leap from ${from} is blocked.`,
  noMove: (square: string, layer: number) => `Not ${square}: no move from layer ${layer} lands there.`,
};
