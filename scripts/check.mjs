// The quick checks, which need no compiler and no browser.
import { ensureNodePackages } from "./setup.mjs";
import { run, TSC } from "./shell.mjs";

ensureNodePackages();
run("npx", ["biome", "ci", "--error-on-warnings"]);
run(process.execPath, [TSC]);
run("npx", ["vitest", "run", "--project", "unit"]);
