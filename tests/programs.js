// Compiles and runs C++ programs, in a scratch folder.
import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";

export const scratch = mkdtempSync(join(tmpdir(), "leaper-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

let compiled = 0;

/** Returns a function from the program's input, and arguments, to its output. */
export async function compile(source, flags = ["-O1"]) {
  const program = join(scratch, `program${compiled++}`);
  writeFileSync(`${program}.cpp`, source);
  await promisify(execFile)("g++", [...flags, "-o", program, `${program}.cpp`]);
  return (input, ...args) =>
    spawnSync(program, args, { input, encoding: "utf8", cwd: scratch, timeout: 5000, maxBuffer: 2 ** 26 })
      .stdout;
}
