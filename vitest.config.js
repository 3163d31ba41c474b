import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { LATE_TIER_UP } from "./tests/v8-flags.js";

const SLOW_FILE =
  /\/(fixes|labelled-programs|map-programs|run|verdicts|package|compiler|findings|access|maps)\.test/;

/**
 * The integration tests run together, so that a worker keeps the runner's optimised code. Slow files start first, or a
 * core would be idle at the end.
 */
class IntegrationFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) =>
      2 * Number(moduleId.includes("/integration/")) + Number(SLOW_FILE.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: IntegrationFirst },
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
          // A new process for each file would load and optimise the same code fifty times.
          isolate: false,
          // A setup file runs again for each test file, so each has its own scratch folder.
          setupFiles: ["tests/programs.js"],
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
