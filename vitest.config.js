import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { LATE_TIER_UP } from "./tests/v8-flags.js";

const SLOW_FILE =
  /\/(fixes|labelled-programs|map-programs|run|verdicts|package|compiler|findings|access|marking)\.test/;

/** A new clone has no timings to sort by, and a slow file that starts last would leave a core idle. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOW_FILE.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        test: { name: "unit", include: ["tests/unit/**/*.test.js"], maxWorkers: "100%", testTimeout: 60_000 },
      },
      {
        // A browser or a compiler keeps a core busy and takes up to a gigabyte, hence few workers and generous limits.
        test: {
          name: "built",
          include: ["tests/{integration,browser,package}/**/*.test.js"],
          maxWorkers: 3,
          // Traces are millions of short-lived objects, and the other cores are too busy to help collect them.
          execArgv: ["--max-semi-space-size=128", "--single-threaded-gc", LATE_TIER_UP],
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
