import { defineConfig } from "vitest/config";

// Browsers and compilers share the machine, so files run one at a time, with generous limits.
export default defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
