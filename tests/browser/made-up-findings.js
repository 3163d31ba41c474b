// Findings of every kind on one program, whatever the diagnosis would say of it.
import { IN_C } from "./sources.js";

/** Line 7 lacks its filling, line 10 a move, and line 12 has two slips. */
export const FAULTY = IN_C.replace("  memset(d, -1, sizeof d);\n", "")
  .replace("  qx[0] = x,", "  // the start\n  qx[0] = x,")
  .replace("i < 8", "i < 7")
  .replace("u > n || v > m", "u > m || v > n");

function replacing(before, token, text) {
  const from = FAULTY.indexOf(before + token) + before.length;
  return { from, to: from + token.length, text };
}

const proven = (line, message, lesson, ...fix) => ({
  id: "made-up",
  certainty: "proven",
  line,
  message,
  lesson,
  fix,
});

export const FINDINGS = [
  proven(
    8,
    "The array d is never filled with −1, so line 12 takes every square for one that was visited.",
    undefined,
    replacing("// the start\n", "", "  memset(d, -1, sizeof d);\n"),
  ),
  proven(10, "The loop on line 10 tries 7 of the 8 moves.", "moves", replacing("i < ", "7", "8")),
  proven(
    12,
    "Line 12 compares the row with m and the column with n: <b>they are exchanged</b>.",
    undefined,
    replacing("u > ", "m", "n"),
    replacing("v > ", "n", "m"),
  ),
  {
    id: "made-up",
    certainty: "observed",
    line: 14,
    message: "Line 14 pushes a square twice.",
    lesson: "depth",
  },
  {
    id: "other-problem",
    certainty: "symptom",
    line: 17,
    message: "Line 17 prints 0; expected 3.",
    problem: "cses3217",
  },
];

/** The real runner judges every program but `FAULTY`, whose findings are replaced. In its place runs one that fails quickly. */
export const makeUpFindings = (context) =>
  context.addInitScript(
    ({ source, change }) => {
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener("message", ({ data }) => {
            if (this.source !== source) return;
            for (const run of Object.values(data.result?.runs ?? {})) Object.assign(run, change);
          });
        }

        postMessage(request, ...rest) {
          this.source = request.source?.replaceAll("\r\n", "\n");
          const isReplaced = this.source === source && !request.wants && request.input === undefined;
          super.postMessage(
            isReplaced ? { ...request, source: "int main() { return 0; }" } : request,
            ...rest,
          );
        }
      };
    },
    {
      source: FAULTY,
      change: { findings: FINDINGS, fixed: IN_C.replace("  memset", "  // the start\n  memset") },
    },
  );
