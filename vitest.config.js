import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["tests/unit/**/*.test.js"], testTimeout: 60_000 } },
      {
        // Browsers and compilers share the machine, so files run one at a time, with generous limits.
        test: {
          name: "built",
          include: ["tests/{integration,browser,package}/**/*.test.js"],
          fileParallelism: false,
          testTimeout: 120_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
