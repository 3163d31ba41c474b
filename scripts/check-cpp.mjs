// The linters and the native tests of the C++. Each compiles only what has changed.
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached } from "./cache.mjs";
import { clangTidy, emscriptenEnv } from "./setup.mjs";
import { fail, lintedFiles, outputOf, read, root, run } from "./shell.mjs";

/** @param {string[]} files */
const contentsOf = (files) => files.flatMap((file) => [file, read(file)]);

function flagsForWasm() {
  run("embuilder", ["build", "sysroot"], emscriptenEnv());
  const sysroot = join(outputOf("em-config", ["CACHE"], emscriptenEnv()).trim(), "sysroot");
  const folders = ["c++/v1", "compat"].flatMap((folder) => ["-isystem", join(sysroot, "include", folder)]);
  return ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, ...folders];
}

/** The runner's library is compiled against the headers of the browser's compiler. */
function flagsForRunner() {
  // A relative path keeps the cached results valid in another clone.
  const headers = "build/compiler-headers";
  mkdirSync(join(root, headers), { recursive: true });
  run("tar", ["-xf", "node_modules/@yowasp/clang/gen/llvm-resources.tar", "-C", headers]);
  const folders = ["c++/v1", "wasm32-wasip1"].flatMap((folder) => [
    "-isystem",
    join(headers, "include", folder),
  ]);
  const macros = ["_GNU_SOURCE", "_WASI_EMULATED_PROCESS_CLOCKS", "_WASI_EMULATED_SIGNAL"].map(
    (name) => `-D${name}`,
  );
  return ["--target=wasm64-unknown-wasip1", "-nostdlibinc", ...folders, ...macros];
}

export async function lintCpp() {
  run("clang-format", ["--dry-run", "--Werror", ...lintedFiles(".cpp", ".hpp")]);
  const [tidy, files] = [clangTidy() ?? "", lintedFiles(".cpp", "cxx-library.hpp")];
  const shared = [
    outputOf(tidy, ["--version"]),
    ...contentsOf(["node_modules/@yowasp/clang/package.json", ...lintedFiles(".clang-tidy", ".hpp")]),
  ];
  const forRunner = flagsForRunner();
  const lint = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      const flags =
        file === "wasm/bindings.cpp" ? flagsForWasm() : file.startsWith("web/runner/") ? forRunner : [];
      const args = ["--quiet", file, "--", "-std=c++20", "-Iwasm", ...flags];
      await cached([...shared, ...args, read(file)], (passed) =>
        promisify(execFile)(tidy, args, { cwd: root }).then(
          () => writeFileSync(passed, ""),
          (error) => fail(`${error.stdout}\nclang-tidy failed on ${file}`),
        ),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lint));
}

export async function testNatively() {
  const sources = lintedFiles(".cpp", ".hpp").filter((file) => /^(wasm|tests\/core)\//.test(file));
  const inputs = [outputOf("c++", ["--version"]), ...contentsOf(["CMakeLists.txt", ...sources])];
  const program = await cached(inputs, (path) => {
    run("cmake", ["-S", ".", "-B", "build/native", "--log-level=WARNING"]);
    run("cmake", ["--build", "build/native", "--parallel", String(availableParallelism())]);
    copyFileSync(join(root, "build/native/core_tests"), path);
  });
  run(program, ["--gtest_brief=1"]);
}
