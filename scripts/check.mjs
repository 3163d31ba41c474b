// The quick checks, which need no compiler and no browser.
import { ensureNodePackages } from "./setup.mjs";
import { run } from "./shell.mjs";

ensureNodePackages();
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc"]);
run("npx", ["vitest", "run", "--project", "unit"]);
