import { ensureNodePackages, ensureTools } from "./setup.mjs";
import { projectFiles, run } from "./shell.mjs";

ensureNodePackages();
ensureTools({ system: ["clang-format"] });
run("clang-format", ["-i", ...projectFiles(".cpp", ".hpp")]);
run("npx", ["biome", "check", "--write"]);
