import { ensureNodePackages, ensureTools } from "./setup.mjs";
import { lintedFiles, run } from "./shell.mjs";

ensureNodePackages();
ensureTools({ system: ["clang-format"] });
run("clang-format", ["-i", ...lintedFiles(".cpp", ".hpp")]);
run("npx", ["biome", "check", "--write"]);
