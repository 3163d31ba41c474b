import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { problemNamed } from "../../web/judge/problems.ts";
import { median, ms, table, timed, times } from "./measure.js";

export async function running() {
  // The built one, which has its thread's file beside it.
  const { run } = await import(/* @vite-ignore */ pathToFileURL(resolve("dist/lib/run.js")).href);
  const folder = mkdtempSync(join(tmpdir(), "leaper-"));
  const [file, program] = [join(folder, "main.cpp"), join(folder, "main")];
  const lesson = readFileSync("web/lesson/p1443.cpp", "utf8");
  const sources = {
    "the lesson's program": lesson,
    "with `<bits/stdc++.h>`": `#include <bits/stdc++.h>\n${lesson}`,
  };
  const natively = () => {
    execFileSync("g++", ["-O2", "-o", program, file]);
    for (const input of problemNamed("p1443").tests) execFileSync(program, { input, maxBuffer: 2 ** 24 });
  };
  const rows = [];
  for (const [name, source] of Object.entries(sources)) {
    writeFileSync(file, source);
    if ((await run("p1443", source)).verdict !== "accepted") throw new Error(`Not accepted: ${name}`);
    const [ours, theirs] = [[], []];
    for (let turn = 0; turn < 3; turn++) {
      ours.push((await timed(() => run("p1443", source))).ms);
      theirs.push((await timed(natively)).ms);
    }
    rows.push([name, ms(median(theirs)), times(median(ours) / median(theirs))]);
  }
  rmSync(folder, { recursive: true });
  table("From source to verdict", ["Program", "`g++ -O2` and the tests", "`run()` over that"], rows);
}
