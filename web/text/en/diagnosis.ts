import { count, counted } from "./numbers.js";

/** The words for a wrong algorithm, and for a fix and its reason. They are read through `run`. */
export const diagnosis = {
  failsOnly: (trait: string) => `Every failing input that Leaper found has ${trait}.`,
  traits: {
    startOnGoal: "a start that is already the goal",
    unreachable: "a square that cannot be reached",
    severalQueries: "more than one query",
    severalStarts: "more than one start",
    oneLine: "only one row or one column",
    wide: "more columns than rows",
    tall: "more rows than columns",
    notSquare: "a board that is not square",
  },

  plans: {
    depthFirst: (line: number) =>
      `The function calls itself on line ${line}, so it follows one path to its end before trying the next. That is a depth-first search.`,
    takesNewest: (line: number) =>
      `Line ${line} takes the newest square instead of the oldest. That is a depth-first search.`,
    oneStart: (line: number, starts: number) =>
      `Line ${line} puts one square in the queue, but this input has ${count(starts)} starts.`,
    calledOften: (calls: number, squares: number) =>
      `For ${counted(squares, "square")} it was called at least ${count(calls)} times.`,
    findsLongWay: "The path that it finds here is not the shortest.",
    useQueue:
      "Keep the squares in a queue and take the oldest first. Each square is then reached once, by a shortest path.",
    plainQueue: (line: number) =>
      `Line ${line} takes squares from a plain queue, which finds the path with the fewest moves, not the cheapest one.`,
    checkHeap:
      "Check that the heap gives the smallest distance first, and that any estimate is never more than the real remaining cost.",
    useHeap:
      "Take the cheapest square first: use a priority queue with the least cost on top, or a deque if every cost is 0 or 1.",
    searchesAgain: (line: number, times: number) =>
      `Line ${line} begins a new search at least ${count(times)} times for one input.`,
    pushAllStarts: "Put every start in the queue first, and search once.",
    searchOnce: "One search finds the distance of every square, so search once and store the distances.",
    queuesAgain: (line: number, times: number, squares: number) =>
      `Line ${line} adds to the queue at least ${count(times)} times for ${counted(squares, "square")}, ` +
      "so the same squares are queued again and again.",
    markOnce: "Mark each square as it is queued, and never queue a marked one.",
    neverEnds: (line: number, rounds: number, squares: number) =>
      `For ${counted(squares, "square")}, the loop on line ${line} ran ${count(rounds)} times and still had not ended.`,
    fewDirections: (line: number, calls: number, moves: number) =>
      `From line ${line} on, the function calls itself in ${calls} directions, but this problem has ${moves}.`,
    rescans: (line: number, rounds: number) =>
      `The loop on line ${line} goes over the board at least ${count(rounds)} times for one input.`,
    keepQueue:
      "Keep the squares that have just been reached in a queue, and look only at those and their neighbours.",
    looksAtFew:
      "A search is quick only if each of its steps looks at a few squares, and not at the whole board.",
    triesEachStart: (line: number, starts: number, rounds: number) =>
      `This input has ${count(starts)} starts, and the loop on line ${line} runs at least ${count(rounds)} times.`,
    copiesPaths: (line: number) => `Line ${line} copies a whole path into the queue with each square.`,
    prepends: (line: number, times: number) =>
      `Line ${line} copies the whole string to put one letter before it, at least ${count(times)} times.`,
    appendAndReverse: "Add each letter at the end, and reverse the string once.",
    storeMoves: "Store only the move that reached each square, and walk back from the goal.",
    oneFlood: (line: number) => `The program does only one flood fill, from one square, on line ${line}.`,
    floodFromEdge:
      "The outside can be in several parts, so flood from every open square of the edge, or add a border around the board.",
    floodOutside:
      "A square inside the ring is hard to find, so flood the outside from every open square of the edge. What is left is inside.",
    startsOnGoal: (line: number) =>
      `Line ${line} looks for the goal only after a move. Test the start before the search begins.`,
  },

  /** The reasons for edits. Each is true of any program. */
  rules: {
    takesBoundary: "A test with <= or >= is also true when both sides are equal.",
    missesBoundary: "A test with < or > is false when both sides are equal.",
    assigns: "The operator == compares two values. It does not store one.",
    compares: "A single = stores a value. It does not compare two.",
    needsBoth: "A test with && is true only if the conditions on both sides are true.",
    needsEither: "A test with || is true as soon as one of its conditions is true.",
    boundsFirst: "Test that a square is on the board before reading it.",
    pilesUp: "The operator += adds to the value that is already there.",
    breaks: "A break ends the whole loop, while a continue skips only the rest of this iteration.",
    returns: "A return leaves the whole function, not only the loop.",
    oldestFirst: "A breadth-first search takes the oldest square first, not the newest.",
    digitIsCharacter: "The character '1' is not the number 1, and the same goes for the other digits.",
    counting: "The input, the loops and the tests must all count from 0, or all from 1.",
    fillsBytes: "memset counts in bytes, not in elements.",
    emptyBody: "A semicolon right after an if or a loop gives it an empty body.",
    needsBraces: "Without braces, an if or a loop controls only one statement.",
    marksOnPush: "Mark a square as soon as it is reached, or it can be reached again.",
    marksStart: "The square where a search starts must be marked too.",
    marksBeforeCall: "Mark a square before trying its neighbours, or the search comes back to it.",
    skipsRepeats:
      "If a square is marked only when it leaves the queue, it can be put in the queue many times.",
    oneMore: "A square's distance is one more than that of the square it was reached from.",
    pushes: "A square that is reached must go into the queue, or its neighbours are never tried.",
    takesFirst:
      "The loop ends as soon as the queue is empty, so the neighbours of the last square taken are never tried.",
    unsynced: "After sync_with_stdio(false), cin and cout are out of step with scanf and printf.",
    pops: "Reading the front of the queue does not remove it from the queue.",
    staysOnBoard: "A move must stay on the board.",
    startHasZero: "A goal may be the start itself, and then its distance is 0.",
    startNeedsAnswer:
      "If the start is already the goal, no move is needed, and the answer can be printed at once.",
    startIsGoal: "A test that is made only after a move misses a start that is already the goal.",
    resets: "The values that one search leaves in its variables are still there when the next search begins.",
    printsAddress: "With & before a variable, printf prints its address and not its value.",
    exactText: "The judge compares the text exactly.",
    printsOnce: "What is inside a loop is printed again in every iteration.",
    onlyAnswer: "The judge treats everything that is printed as part of the answer.",
    stops: "A program goes on after it has printed, unless it is told to stop.",
    noWay: "When there is no path, the judge still expects an answer.",
    readsDigits: "A row of digits with no spaces is read as one number, unless it is read a digit at a time.",
    skipsLineEnds: "%c reads line breaks too, unless there is a space before it.",
    readsLineEnds: "Reading a character at a time reads the line breaks too.",
    endOfInput: "At the end of the input scanf returns EOF, which counts as true.",
    lettersInOrder: "The letters must be in the same order as their moves in the table.",
    clearsAll: "Clearing a whole array for each search takes most of the time here.",
    floodsFromEdge: "The outside can be in several parts, and one flood fill reaches only one of them.",
    allMoves: "The loop over the table of moves must try every move.",
    fills: "A global array that is not filled holds 0 everywhere, and 0 is also a distance.",
    needsRoom: "This type is too small to hold a large distance.",
    byReference: "A vector that is passed without & is copied at every call.",
    hides: "A local variable hides a global one of the same name.",
  },
  /** Where an edit is, without saying what it is. */
  hints: {
    variable: (line: number, code: string) => `On line ${line}, \`${code}\` uses the wrong variable.`,
    exchanged: (line: number, code: string) =>
      `On line ${line}, two values are the wrong way round in \`${code}\`.`,
    constant: (line: number, code: string) => `On line ${line}, \`${code}\` has a wrong constant.`,
    other: (line: number, code: string) => `On line ${line}, look at \`${code}\`.`,
    removes: (line: number) => `Line ${line} has a statement that should not be there.`,
    inserts: (line: number) => `A statement is missing near line ${line}.`,
    moves: (line: number, code: string) => `On line ${line}, \`${code}\` is in the wrong place.`,
  },
  edits: {
    replaces: (line: number, old: string, text: string) =>
      `On line ${line}, \`${old}\` should be \`${text}\`.`,
    removes: (line: number, old: string) => `On line ${line}, \`${old}\` should be removed.`,
    inserts: (line: number, isAfter: boolean, text: string, neighbour: string) =>
      neighbour
        ? `On line ${line}, \`${text}\` is missing right ${isAfter ? "after" : "before"} \`${neighbour}\`.`
        : `${isAfter ? "After" : "Before"} line ${line}, \`${text}\` is missing.`,
    moves: (line: number, text: string, isAfter: boolean, other: number) =>
      `On line ${line}, \`${text}\` belongs ${isAfter ? "after" : "before"} the statement on line ${other}.`,
    more: (places: number) => `The fix changes ${places} more ${places === 1 ? "place" : "places"}.`,
  },
};
