import { execFile, spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { compileCore, coreIsStale } from "./compile.mjs";
import { actionlint, allSystemPackages, clangTidy, ensureNodePackages, ensureTools } from "./setup.mjs";
import { fail, lintedFiles, projectFiles, root, run } from "./shell.mjs";

/** @param {string} title */
const stage = (title) => console.log(`\n== ${title}`);

const FOR_WASM = [
  "--target=wasm32-unknown-emscripten",
  "--sysroot=build/wasm/sysroot",
  "-isystem",
  "build/wasm/sysroot/include/c++/v1",
  "-isystem",
  "build/wasm/sysroot/include/compat",
];

async function lintCpp() {
  const files = lintedFiles(".cpp");
  const lint = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      const flags = file === "wasm/bindings.cpp" ? FOR_WASM : [];
      await promisify(execFile)(
        clangTidy() ?? "",
        ["--quiet", file, "--", "-std=c++20", "-Iwasm", ...flags],
        {
          cwd: root,
        },
      ).catch((error) => fail(`${error.stdout}\nclang-tidy failed on ${file}`));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lint));
}

stage("Set-up");
ensureTools({ system: allSystemPackages, emscripten: true, lintWorkflows: true });
ensureNodePackages();

stage("The core, as WebAssembly");
// The next two stages leave a processor idle, so the native tests are compiled meanwhile.
run("cmake", ["-S", ".", "-B", "build/native", "--log-level=WARNING"]);
const nativeBuild = promisify(execFile)("cmake", ["--build", "build/native"], { cwd: root }).catch((error) =>
  fail(`${error.stderr}\nThe native core does not compile.`),
);
const wasStale = coreIsStale();
compileCore();
if (wasStale)
  fail("web/engine/generated/ was older than wasm/. It is now rebuilt: commit it, and test again.");

stage("Biome, types and the unit tests");
await import("./check.mjs");

stage("The other linters");
run("clang-format", ["--dry-run", "--Werror", ...lintedFiles(".cpp", ".hpp")]);
run(
  actionlint(),
  projectFiles(".yml").filter((file) => file.startsWith(".github/")),
);
await lintCpp();

stage("The core, native, under ASan and UBSan");
process.stderr.write((await nativeBuild).stderr);
run("build/native/core_tests", ["--gtest_brief=1"]);

stage("Build");
run(process.execPath, ["scripts/bundle.mjs"]);
run("npx", ["publint", "--strict"]);

/** @param {string[]} folders @returns {Promise<number | null>} */
const statusOf = (folders) =>
  new Promise((resolve) =>
    spawn("npx", ["vitest", "run", "--project", "built", ...folders], { cwd: root, stdio: "inherit" }).on(
      "close",
      resolve,
    ),
  );

// Each of the two keeps about one core busy.
stage("Command and programs, beside the browsers and the package");
const statuses = await Promise.all([["tests/integration"], ["tests/browser", "tests/package"]].map(statusOf));
if (statuses.some((status) => status !== 0)) fail("Failed: the tests above.");
