// Compiles wasm/ into web/engine/generated/, which is committed so that users need no compiler.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emscriptenEnv, ensureNodePackages, ensureTools } from "./setup.mjs";
import { read, root, run } from "./shell.mjs";

const generated = join(root, "web/engine/generated");
const stamp = join(generated, "sources.sha256");

function hashSources() {
  const sources = readdirSync(join(root, "wasm")).filter((name) => /\.([ch]pp|js)$/.test(name));
  const hash = createHash("sha256");
  for (const file of [
    "CMakeLists.txt",
    "scripts/compile.mjs",
    ...sources.sort().map((name) => `wasm/${name}`),
  ]) {
    hash.update(`${file}\0${read(file)}\0`);
  }
  return `${hash.digest("hex")}\n`;
}

export const coreIsStale = () => !existsSync(stamp) || readFileSync(stamp, "utf8") !== hashSources();

export function compileCore() {
  ensureTools({ system: ["cmake", "make", "zopfli"], emscripten: true });
  const env = emscriptenEnv();
  const folder = join(root, "build/wasm");
  rmSync(folder, { recursive: true, force: true });
  run("emcmake", ["cmake", "-S", ".", "-B", folder, "--log-level=WARNING"], env);
  run("cmake", ["--build", folder, "--parallel", "4"], env);

  // The bytes stand apart from the glue, so that the worker and its fallback share one copy.
  // Base64 hides patterns from a server's gzip, so they are compressed first. Zopfli writes a tighter gzip.
  const base64 = execFileSync("zopfli", ["-c", join(folder, "core.wasm")]).toString("base64");
  // Told that the caller always supplies them, a bundler drops the code that would fetch them.
  const glue = readFileSync(join(folder, "core.js"), "utf8")
    .replaceAll("import.meta.url", '""')
    .replace(/if\([\w$]+\.instantiateWasm\)/, "if(true)");
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, "core.js"), glue);
  writeFileSync(
    join(generated, "core.d.ts"),
    "export default function attach(module: object): Promise<unknown>;\n",
  );
  writeFileSync(join(generated, "wasm.ts"), `export const gzippedWasm: string =\n  "${base64}";\n`);
  writeFileSync(stamp, hashSources());
}

/** Installs the npm packages, and compiles the core only if its sources have changed. */
export function prepareToBuild() {
  ensureNodePackages();
  if (coreIsStale()) compileCore();
}
