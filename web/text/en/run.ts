import { diagnosis } from "./diagnosis.js";
import { grading } from "./grading.js";
import { judge } from "./judge.js";
import { count, counted } from "./numbers.js";
import { replay } from "./replay.js";

const printer = (line: number) => (line ? `Line ${line}` : "The program");
const named = (array: string) => array || "an array";
const signed = (value: number) => String(value).replace("-", "−");

/** What running a student's program finds. A `line` of 0 is one that the evidence does not name. */
export const run = {
  ...grading,
  ...diagnosis,
  /** For findings that quote a verdict or a replay. */
  judge,
  replay,
  verdicts: {
    accepted: "Accepted",
    "wrong-answer": "Wrong Answer",
    "time-limit": "Time Limit Exceeded",
    "memory-limit": "Memory Limit Exceeded",
    "runtime-error": "Runtime Error",
    "compile-error": "Compile Error",
    undecided: "Undecided",
  },
  summary: (verdict: string, passed: number, total: number) =>
    `${verdict}: ${passed} of ${counted(total, "test")} passed.`,
  smallestInput: "The smallest failing input found:",
  warnings: "Warnings:",
  certainties: { proven: "Proven", observed: "Observed", symptom: "Symptom" },
  evidence: {
    proven: "Leaper tried a fix, and it works.",
    observed: "Leaper saw this go wrong while the program ran.",
    refused: "The compiler rejected the program.",
    symptom: "The fault shows here, but its cause may be elsewhere.",
    noLine: "Leaper does not know which line is at fault.",
    undecided: "Leaper does not blame any line.",
  },
  acceptedWithFixes: (fixes: number) =>
    `With ${fixes === 1 ? "this fix" : fixes === 2 ? "both fixes" : `all ${fixes} fixes`}, the program is accepted.`,
  /** The lesson's headings, by their ids. */
  lessonSections: {
    layers: "One move, then layers",
    queue: "The queue",
    moves: "The table of moves, and the edge",
    mark: "Why to mark on push",
    p1443: "The whole P1443 program",
    race: "The race",
    array: "An array as a queue",
    walls: "Walls and the horse's leg",
    cost: "What it costs",
    mazes: "Mazes from text",
    path: "Printing the path",
    starts: "Many starts",
    flood: "Flood fill",
    depth: "Breadth against depth",
    meet: "Searching from both ends",
    deque: "Free moves: 0-1 BFS",
    dijkstra: "Any costs: Dijkstra",
    astar: "Towards one target: A*",
  } as Record<string, string>,
  notSource: (value: string) => `The source must be text, not ${value}.`,
  notText: "This file is not text. Choose the source file, such as main.cpp, not the compiled program.",
  notFunction: (value: string) => `onProgress must be a function, not ${value}.`,
  tooLong: (kilobytes: number) => `The source is too long; the limit is ${kilobytes} kB.`,
  failures: {
    noCompiler: (install: string) => `Running a program needs the compiler: npm install ${install}`,
    notOnSite: (install: string) =>
      "This copy of the site has no compiler. To add it, run these where Leaper is installed, with the site's folder for SITE:\n" +
      `npm install ${install}\nnpx leaper-board --add-compiler SITE`,
    downloadFailed: (_: string) =>
      "The compiler could not be downloaded. Check the network and try again; what has arrived is kept.",
    compilerFailed: (_: string) =>
      "The compiler could not run here. It needs about 1 GB of free memory; close other programs and try again.",
    compileLimit: () =>
      "Compiling this program takes too much time or memory, so it was stopped. Look for a huge constant, initialiser or template.",
    internal: () => "Leaper itself failed on this program. That is a fault in Leaper, not in your code.",
  },

  onLine: (line: number, sentence: string) => (line ? `Line ${line}: ${sentence}` : sentence),
  compiling: {
    strange: () =>
      "There is a character that C++ does not know, such as a Chinese semicolon, bracket or space. Retype it with an English keyboard.",
    expected: (sign: string) => `A \`${sign}\` is missing here, or at the end of the line before.`,
    undeclared: (name: string) =>
      `${name} is not known here. Check its spelling, where it is declared, and that its header is included.`,
    clash: (name: string) =>
      `The name ${name} is already used by the library or by your own code. Choose another name.`,
    header: (name: string) => `The judge has no header ${name}. Check its spelling, or remove it.`,
    wideInt: (header: string) =>
      `${header} does not compile after #define int. Move the #define below every #include.`,
    narrowing: (type: string) =>
      `A number in these braces does not fit the type ${type}. Cast it, as in (${type})1e9.`,
    variableSize: () => "In C a const variable cannot be the size of this array. Use #define for the size.",
    member: (name: string) => `This value has no member called ${name}.`,
    call: (name: string) => `The arguments do not fit ${name}. Check their number and types.`,
    noMain: () => "The program has no main function. Check its spelling.",
    undefined: (name: string) => `${name} is declared, but has no body.`,
    other: () => "The compiler found an error here. Its message is below.",
  },
  needsHeader: (name: string, header: string) =>
    `${name} needs #include <${header}>. Some compilers allow leaving it out, but the judge's g++ does not.`,
  needsStandard: (standard: string) =>
    `This compiles as ${standard}, but not as the judge's default C++. Choose ${standard} when you submit it.`,
  forbiddenPragma: "This judge refuses #pragma GCC optimize. Remove the line; the judge optimises by itself.",
  chainedComparison: (line: number) =>
    `Line ${line} chains two comparisons. In C++, a < b < c compares the 0 or 1 of a < b with c. Write a < b && b < c.`,
  otherLanguage: (language: string) =>
    `This is a ${language} program, and Leaper runs only C++ and C. Run it yourself, and let Leaper check what it prints.`,
  lackingHere: (line: number) =>
    `The program uses something${line ? `, on line ${line},` : ""} that Leaper does not support, so it cannot be judged here.`,
  lackingName: (line: number, name: string) =>
    `Line ${line} uses ${name}, which Leaper does not support, so the program cannot be judged here.`,
  macroBeforeHeader: (macro: string, header: string) =>
    `The macro ${macro} is defined before ${header}, which may then not compile on the judge. Move the #define below the last #include.`,
  voidMain:
    "The output is right, but void main() can end with any exit code, and most judges accept only 0. Write int main().",
  overflowsHeap: (line: number) =>
    `The program writes past the end of the memory that line ${line} frees, which may crash it on a judge. Allocate more.`,
  arraysTooLarge: (megabytes: number) =>
    `The arrays take ${count(megabytes)} MB, which is too much to compile here. Make them smaller.`,
  cannotCatch: (line: number) =>
    `Line ${line} throws an exception. The program may catch it, but Leaper does not support catch.`,
  dependsOnUnset: (name: string, line: number) =>
    `${name ? `The variable ${name}, first used on line ${line},` : "A variable"} is read before it has a value. ` +
    "Whether the program passes depends on what the judge's memory happens to hold. Give it a value.",
  dependsOnOutside: (line: number, array: string) =>
    `Line ${line} reads outside ${named(array)}. Whether the program passes depends on what the judge's memory happens to hold there.`,
  writesToUnknown: (line: number, array: string) =>
    `The output is right here, but line ${line} writes outside ${named(array)}. On the judge, that may overwrite something.`,
  tooNearToTell: (seconds: number, limit: number) =>
    `The output is right, but a test takes about ${seconds.toFixed(1)} s, and the limit is ${limit} s. That is too close to be sure.`,
  nearTimeLimit: (seconds: number, limit: number) =>
    `A test takes about ${seconds.toFixed(1)} s, which is near the limit of ${limit} s. It may time out on a slower judge.`,
  diagnosisFailed:
    "Leaper failed while looking for the faulty line. That is a fault in Leaper; the verdict is still valid.",

  indexKinds: { index: "index", row: "row", column: "column" },
  outside: (line: number, kind: string, index: number, array: string, last: number) =>
    `Line ${line} uses ${kind} ${signed(index)} of ${named(array)}, where the ${kind} must be from 0 to ${last}.`,
  outsideVector: (line: number, array: string, indices: number[]) =>
    `Line ${line} goes outside ${named(array)}${array && indices.length > 0 ? `, to ${array}[${indices.map(signed).join("][")}]` : ""}.`,
  mayPass: "This may go wrong on the judge.",
  system: (line: number) => `Line ${line} calls system(), which does nothing here. Some judges forbid it.`,
  opensFile: (line: number) => `Line ${line} opens a file, but the judge uses standard input and output.`,
  needsFiles: (input: string, output: string) =>
    `This problem reads ${input} and writes ${output}. ` +
    `Begin main with \`freopen("${input}", "r", stdin); freopen("${output}", "w", stdout);\`.`,
  restIsRight: "The rest is right: without its files, the program passes every test.",
  restIsWrong: "The program has another fault too.",
  mixesInput: (line: number, reader: number) =>
    `After line ${line}, cin and C's input functions each read ahead into their own buffer, ` +
    `so line ${reader} misses part of the input. Use only one of them.`,

  tooMuchWork: (line: number, share: number) =>
    `The program does too much work${line ? `, and ${share}% of it is on line ${line}` : ""}.`,
  endlessOutput: (line: number) =>
    `The program was printing on line ${line} when its output had grown far longer than any answer.`,
  tooMuchMemory: (line: number) => `The program was on line ${line} when it went over the memory limit.`,
  divides: (line: number) => `Line ${line} divides by zero.`,
  recursesDeep: (line: number, depth: number) =>
    `The stack overflows on line ${line}, ${count(depth)} calls deep.`,
  exitStatus: (line: number, status: number) =>
    `The program ends${line ? ` on line ${line}` : ""} with exit code ${status}. The judge treats any code but 0 as a crash.`,
  noReturn: (line: number) =>
    `The function on line ${line} ends without returning a value, which usually crashes with -O2.`,
  noAddress: (line: number) =>
    `Line ${line} gives scanf a value where it needs an address. Put & before the variable.`,
  aborts: (line: number) => `The program aborts on line ${line}, as it does when an assert fails.`,
  throws: (line: number) => `Line ${line} throws an exception, which nothing catches.`,
  crashes: (line: number) => `The program crashes on line ${line}.`,

  mixesStreams: (line: number, cout: number, stdio: number) =>
    `After line ${line}, cout (line ${cout}) and C's output functions (line ${stdio}) have separate buffers, so they print out of order.`,
  tooSmall: (line: number, array: string, length: number, user: number, index: number, board?: number[]) =>
    `Line ${line} gives ${array} a length of ${count(length)}, but ${board ? `on a ${board.join("×")} board ` : ""}` +
    `line ${user} uses index ${count(index)}.`,
  rowTooLong: (line: number, array: string, length: number, width: number) =>
    `Line ${line} gives ${array} room for ${count(length - 1)} characters and a closing '\\0', but a row here has ${count(width)}.`,
  hugeArray: (line: number, array: string, megabytes: number, limit: number) =>
    `On line ${line}, ${array} takes ${count(megabytes)} MB, and the limit is ${limit} MB. Give it the size that the problem needs.`,
  tableIsEarly: (line: number, table: string) =>
    `Line ${line} fills ${table} before the input has been read. Fill it in main, after reading.`,
  wrongTable: (line: number, missing: string[], wrong: string[]) =>
    `The table of moves on line ${line} ` +
    [
      missing.length > 0 && `lacks ${missing.join(", ")}`,
      wrong.length > 0 && `has an extra ${wrong.join(", ")}`,
    ]
      .filter(Boolean)
      .join(", and ") +
    ".",

  prints: (line: number, got: string, right: string) => `${printer(line)} prints ${got}; expected ${right}.`,
  printsForeign: (line: number, word: string) =>
    `Line ${line} prints ${word}, which is in none of the right answers.`,
  printsStray: (lines: number[]) =>
    `What ${lines.length > 1 ? "lines" : "line"} ${new Intl.ListFormat("en-GB").format(lines.map(String))} ` +
    `${lines.length > 1 ? "print" : "prints"} is not part of the answer.`,
  printsExtra: (line: number, word: string) => `${printer(line)} prints ${word} after the answer has ended.`,
  printsWrongPath: (line: number) => `${printer(line)} prints a path that the judge does not accept.`,
  stopsShort: (got: number, right: number, line: number) =>
    got === 0
      ? "The program prints nothing for this input."
      : `The output ends after ${count(got)} of its ${count(right)} words.${line ? ` Line ${line} prints the last of them.` : ""}`,
  wrongLayout: "The values are right, but the spaces or line breaks are not what the judge expects.",
  nearest: (line: number) =>
    `Leaper found no fix. Look first at line ${line}: a change there makes some of the failing inputs pass.`,
  neverTrue: (line: number, inputs: number) =>
    `Leaper found no fix. Look first at line ${line}: ` +
    `its condition was never true on ${inputs} inputs, so the code under it never ran.`,
  happensOn: (line: number) => `That step is on line ${line}.`,
  thenStillFails: "After that fix, the program still fails.",
  failsAnyway: "Leaper corrected that in a copy of the program, and the copy still fails.",
  seenOn: (input: string) =>
    input ? `This was seen with the input \`${input}\`.` : "This was seen with another input.",
  otherProblem: (title: string, passed: number, total: number) =>
    `This may be a program for ${title}: it passes ${passed} of ${total} small inputs of that problem.`,
};
