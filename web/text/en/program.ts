import { counted } from "./numbers.js";

/** The words of the part of Check that runs programs. */
export const program = {
  headline: "Paste your program, and see the line that fails.",
  intro:
    "Leaper compiles it here, runs the problem's tests, and finds the smallest input that goes wrong. Your code never leaves this device.",
  firstRun: (megabytes: string) => `The first run downloads the compiler, ${megabytes} MB, and saves it.`,
  yourProgram: "Your program",
  pasteProgram: "Paste C++ or C here, or drop a file.\nDrop many files, or a folder, to mark a class.",
  run: "Run",
  language: "Language",
  openFiles: "Open files",
  noFiles: "No files were found, except hidden ones.",
  examples: "Examples:",
  exampleNames: { "wrong-answer": "Wrong", "runtime-error": "Crashes", "time-limit": "Too slow" },
  checkOutput: "Check its output",
  restoreProgram: "Bring back my earlier program",
  notKept: (programs: number) =>
    `This browser's storage is full or turned off, so ` +
    `${programs === 1 ? "your program" : `${programs} of your programs`} cannot be kept for next time.`,
  saveFile: (programs: number): string => (programs === 1 ? "Download it as a file" : "Download them"),

  downloading: (done: string, total: string) => `Downloading the compiler: ${done} of ${total} MB`,
  starting: "Starting the compiler…",
  compilingNow: "Compiling…",
  testing: (test: number, total: number) => `Running test ${test} of ${total}…`,
  seeking: "Looking for the smallest failing input and the faulty line…",

  passedOf: (passed: number, total: number) => `${passed} of ${counted(total, "test")} passed`,
  edited: "The program has changed. Run it again.",
  failsElsewhere: "The program passes every test, but fails on this other valid input.",
  warningCount: (warnings: number) => counted(warnings, "warning"),
  goToLine: (line: number) => `Go to line ${line}`,
  readLesson: (title: string) => `Lesson: ${title}`,
  chooseProblem: (title: string) => `Switch to ${title}`,
  showFix: "Show the fix",
  hideFix: "Hide the fix",
  diffLines: { removed: "Old line", added: "New line", kept: "Unchanged line" },
  applyFixes(count: number, total: number): string {
    if (count === 1) return "Apply this fix";
    if (count < total) return `Apply the first ${count} fixes`;
    return total === 2 ? "Apply both fixes" : `Apply all ${total} fixes`;
  },
  fixNeedsEarlier: (earlier: number) =>
    `This fix was tried together with the ${earlier === 1 ? "one" : `${earlier} fixes`} above it.`,
  fixIsStale: "The program has changed since this run. Run it again to apply a fix.",
  fixesApplied: (fixes: number) => (fixes === 1 ? "The fix was applied." : `${fixes} fixes were applied.`),
  testNumber: (test: number) => `Test ${test}`,
  test: (test: number, verdict: string) => `Test ${test}: ${verdict}`,
  notRun: "not run",

  inputs: { smallest: "Smallest", own: "My own" },
  beyondLimits: (least: number, most: number) =>
    `The problem does not allow this input. Each side must be from ${least} to ${most}, and the statement's conditions must hold.`,
  rightHere: "Right on this input",
  wrongQuery: (query: number, got: number, right: number) => `Answer ${query} is ${got}; expected ${right}.`,
  sides: { yours: "My output", right: "Right output" },
  texts: "Input and output as text",

  byPupil: "The class, by pupil",
  downloadOverview: "Download this table",
  problemOf: (file: string) => `The problem of ${file}`,
  marks: "Marks",
  classSummary: (programs: number, accepted: number, pending: number, skipped: number) =>
    `${counted(programs, "program")}, ${accepted} accepted` +
    (pending ? `, ${pending} not marked yet` : "") +
    (skipped ? `; ${counted(skipped, "file")} skipped` : ""),
  certaintyKey: {
    proven: "A fix was tried, and it works.",
    observed: "The run or the compiler showed the fault.",
    symptom: "The cause may be elsewhere.",
  },
  markingFile: (file: string, waiting: number) =>
    `Marking ${file}${waiting ? `, with ${waiting} more to come` : ""}.`,
  proceed: "Mark the rest",
  skip: "Skip",
  skippedByTeacher: "The teacher skipped this program.",
  markNow: "Mark it now",
  addFiles: "Add files",
  downloadCsv: "Download CSV",
  removeClass: "Remove all",
  removeFile: (file: string) => `Remove ${file}`,
  removedFile: (file: string) => `Removed ${file}.`,
  removedFiles: (files: number) => `Removed ${files} files and their marks.`,
  forgetRemoved: "Delete permanently",
  keptClass: (problem: string, summary: string) => `Marks for ${problem}: ${summary}.`,
  showMarks: "Show",
  markForThis: "Mark these files for the chosen problem",
  classNotKept:
    "This browser's storage is full or turned off, so these marks cannot be kept. Download the CSV before you leave.",
  pupilsFile: (file: string) => `This is ${file}, from the class.`,
  pupilsFileEdited: (file: string) => `This is ${file}, with your edits. They do not change its mark.`,
  dropEdits: "Back to the original",
  notInTable: (file: string) => `${file} is not in the table.`,
  addToTable: "Add it",
  replaceRow: (file: string) => `Replace ${file} with it`,
};
