import { count } from "./numbers.js";

const quoted = (symbols: string) => symbols.split(" ").map((symbol) => `“${symbol}”`);
const anyOf = (symbols: string) => quoted(symbols).join(" or ");

/** The words of problems' files. */
export const problem = {
  needsCompiler:
    "This problem's answers come from a reference program, which needs the compiler. Use leaper-board/run, the command or the site.",
  referenceFails: (verdict: string) =>
    `The problem's reference program fails on this input (${verdict}), so the input has no known answer.`,
  untitled: "My problem",
  assumed: "The draft assumes the following. Where the statement says something else, change the file.",
  labelled: (label: string, value: string) => `${label}: ${value}`,
  layout: "Layout",
  isChessSquare: (name: string) => `${name} is a square of a chessboard, such as e2`,
  isOneOf: (name: string, words: string) => `${name} is one of ${words}`,
  promises: {
    count: (symbols: string, min: number, max?: number) =>
      `The map has ${max === min ? `exactly ${min}` : max === undefined ? `at least ${min}` : `from ${min} to ${max}`} ${anyOf(symbols)}.`,
    pairs: (symbols: string) =>
      `${symbols.includes(" ") ? "Each of " : ""}${quoted(symbols).join(", ")} is on the map twice, or not at all.`,
    edge: (symbols: string) => `Every square on the edge of the map is ${anyOf(symbols)}.`,
    at: (square: string, symbols: string) => `The square (${square}) is ${anyOf(symbols)}.`,
    different: (groups: string[]) =>
      `No two of ${groups.map((group) => `(${group.replaceAll(" ", ", ")})`).join(", ")} are the same.`,
    "one-ring": "The walls form one closed ring.",
    "one-way": "There is exactly one shortest path.",
  },
  rules: {
    print: "Question",
    piece: "Moves",
    walls: "Walls",
    costs: "Costs",
    start: "Start",
    targets: "Goal",
    noWay: "If there is no way",
  },
  questions: {
    distance: "the fewest moves to the goal",
    squares: "the number of squares on a shortest path",
    matrix: "the fewest moves to every square",
    farthest: "the number of moves to the farthest square",
    regions: "the number of regions",
    enclosed: "the map, with 2 on each enclosed square",
    letters: "YES and a path in L, R, U and D, or NO",
    route: "the squares of the path, written like (0, 0)",
  },
  costQuestions: {
    distance: "the least cost to the goal",
    matrix: "the least cost to every square",
    farthest: "the least cost to the farthest square",
  } as Record<string, string>,
  withStartCost: (question: string) => `${question}, including the start's own cost`,
  sameRegions: "the number of regions of one symbol",
  pieces: {
    four: "four directions",
    eight: "eight directions",
    knight: "a knight",
    "knight+elephant": "a knight or an elephant",
  } as Record<string, string>,
  theEdge: "the edge",
  alwaysAWay: "there is always a way",
  notListed: "My problem is not listed",
  statement: {
    title: "Statement",
    task: "Task",
    input: "Input",
    output: "Output",
    limits: "Limits",
    resources: (seconds: number, megabytes: number) => `The limits are ${seconds} s and ${megabytes} MB.`,
    files: (input: string, output: string) => `It must read ${input} and write ${output}.`,
    onJudge: (host: string) => `Read the full statement on ${host}`,
  },
  own: {
    heading: "My problems",
    change: "Change",
    save: "Save as a file",
    link: "Link:",
    linkTo: (file: string) => `the link to ${file}`,
    remove: "Remove from the list",
    putBack: "Put back in the list",
    tooLongForLink: "It is too long for a link, so share its file.",
    includesReference:
      "The file and the link include the reference program, so whoever gets them can read that solution.",
    notKept: "This browser could not keep your problem. Save it as a file before you close the page.",
    elsewhere:
      "This link names a problem that was made on another device. Ask for that problem's own link or file.",
    sharedElsewhere: "This problem is your own, so its link is under Statement.",
    againstReference: "This verdict comes from checking against the problem's reference program.",
    againstRules: "This verdict comes from checking against the rules that were chosen for this problem.",
    breaksStatement: "This input breaks the statement",
  },
  homework: {
    title: "Homework",
    intro:
      "Choose the problems, and you get one link or file for your class. If your teacher gave you a homework's file,",
    onDevice: "On this device:",
    chosen: (chosen: number, most: number) =>
      chosen < most ? `${chosen} chosen` : `${chosen} chosen, which is the limit`,
    make: "Make the homework",
    accepted: "Accepted",
    progress: (accepted: number, problems: number) => `${accepted} of ${problems} accepted`,
    close: "Close the homework",
    changed: "A problem has changed, so this homework has a new link and file. Hand them out again.",
    handOut: "Hand it out, and mark it",
    marking:
      "To mark it, drop the class's folder on this page. Leaper finds each file's problem from its path, or else by trying the samples.",
    notKept:
      "This browser could not keep the homework or your programs. Copy them to a file before you close the page.",
  },
  editor: {
    title: "A problem of your own",
    intro:
      "Paste the sample input and output from the statement, and Leaper works out the rest. If someone gave you a problem's file,",
    openFile: "open that file",
    sample: {
      input: (number: number) => `Sample input ${number}`,
      output: (number: number) => `Sample output ${number}`,
    },
    addSample: "Add another sample",
    earlierDraft: "Back to the earlier draft",
    answers: "Answers from",
    sources: { rules: "Rules", reference: "An accepted program" },
    reference: "An accepted program, in C++ or C",
    symbols: "Symbols",
    tapSymbol: "Tap one to change what it means.",
    meanings: { open: "open", wall: "wall", start: "start", target: "goal" },
    costing: (meaning: string, cost: number) => `${meaning}, costs ${cost}`,
    noCosts: "every move costs 1",
    giveCosts: "Type B=2 if it costs 2 to enter a B, or digits if each number on the map is its own cost.",
    countsStart: "The start's own cost counts",
    same: "Only squares with the same symbol are joined",
    assumes: "What Leaper assumes",
    giveBounds:
      "Leaper guessed these from the samples, and every test follows them. Type in the statement's real bounds to test larger inputs.",
    least: (name: string) => `The least ${name}`,
    most: (name: string) => `The greatest ${name}`,
    whichPromise: "Which of these does the statement say? Any one of them would rule out this input.",
    noPromise:
      "Leaper knows no bound or promise that rules out this input and still allows the samples. " +
      "Check the rules, and what is printed if there is no way.",
    name: "Title",
    pasteFirst: "Paste a sample input and its output.",
    pasteReference: "Paste an accepted program.",
    reproduced: (samples: number) =>
      samples === 1 ? "This gives the sample's output." : `This gives the outputs of all ${samples} samples.`,
    guessed: (question: string, moves: string) =>
      `Leaper guessed: ${question}; ${moves}. Wrong rules can fit a sample too, so compare them with the statement.`,
    noGuess:
      "None of the usual rules gives this output. Set the rules yourself, or paste an accepted program.",
    differs: (sample: number) => `For sample ${sample}, this gives a different output:`,
    use: "Use this problem",
  },
  faults: {
    brokenLink: "Its link is incomplete. Copy the whole link again.",
    noLayout:
      "Leaper cannot work out one layout that fits all these inputs. Check that each was copied whole.",
    noRules: "None of the usual rules gives these outputs. Give an accepted program as the reference.",
    at: (key: string, sentence: string) =>
      key ? `Problem file, key ${key}: ${sentence}` : `Problem file: ${sentence}`,
    notJson: (detail: string) => `It is not valid JSON (${detail}).`,
    notProblem: 'A problem is a JSON object that begins with "leaper": 1.',
    laterVersion: "This file is for a later version of Leaper. Update Leaper to open it.",
    unknownKey: "Leaper does not know this key. Check its spelling.",
    missing: "This key is missing.",
    badValue: (value: string, allowed: string) =>
      `${value} is not allowed here${allowed && `; it must be ${allowed}`}.`,
    tooLong: (most: number) => `It is too long; the limit is ${count(most)}.`,
    tooShort: (least: number) => `It is too short; its length must be at least ${least}.`,
    tooLarge: (most: number) => `A bound is too large; the limit is ${count(most)}.`,
    tooSmall: (least: number) => `The lower bound of each size must be at least ${least}.`,
    tooManyValues: (most: number) =>
      `The bounds allow too many values in one input; the limit is ${count(most)}.`,
    emptyRange: "The lower bound is above the upper one.",
    notEarlier: (name: string) => `${name} must be a single number that the input gives before this.`,
    notSymbol: (symbol: string) => `${symbol} is not among the symbols of the map.`,
    twice: (name: string) => `${name} repeats a name or a symbol. Each must be different.`,
    secondMap: "A case can have only one map.",
    needsLine: "Cases that end with zeros must begin with a line of numbers.",
    needs: (key: string) => `This needs ${key}.`,
    needsMap: "This works only if the input has a map.",
    needsPromise: (symbol: string, json: string) =>
      `The rules need the promise that the map has at least one ${symbol}${json && `: ${json}`}.`,
    hasLayers: "Rules cannot describe a map with several layers. Give an accepted program as the reference.",
    conflicts: (question: string) =>
      `This does not go with the question${question && ` ${question}`} and the other rules.`,
    reservedName: (name: string) => `A value cannot be named ${name}. Choose another name.`,
    notCost: (word: string) => `${word} is not a cost. Write one such as B=2, or the word digits.`,
    costRange: (symbol: string, most: number) => `The cost of ${symbol} must be from 0 to ${most}.`,
    wallCost: (symbol: string) => `${symbol} is a wall, so it cannot have a cost.`,
    noDigits: "No open symbol of the map is a number, so the word digits has no effect.",
    freeWays: "If a square costs 0, the problem cannot promise that there is only one cheapest path.",
    needsOneStart: "This works only if the start is exactly one square.",
    noFloor: "No symbol is left for an ordinary open square.",
    rulesOrReference: "Give exactly one of rules and reference.",
    breaksStatement: "This sample breaks the problem's bounds or promises.",
    otherAnswer: (output: string) => `The problem gives a different output for this sample: ${output}.`,
  },
};
