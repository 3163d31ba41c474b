import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { median, ms, table, timed } from "./measure.js";

const SETS = ["programs", "more-programs", "map-programs", "more-map-programs", "unseen-map-programs"];

export async function lines() {
  const { run } = await import(/* @vite-ignore */ pathToFileURL(resolve("dist/lib/run.js")).href);
  const rows = [];
  for (const set of SETS) {
    const folder = `tests/fixtures/${set}`;
    const results = [];
    for (const program of JSON.parse(readFileSync(`${folder}/labels.json`, "utf8")).programs) {
      const language = program.file.endsWith(".c") ? "c" : "c++";
      const source = readFileSync(`${folder}/${program.file}`, "utf8");
      results.push({ ...program, ...(await timed(() => run(program.problem, source, { language }))) });
    }
    const faulty = results.filter(({ verdict }) => verdict !== "accepted");
    const share = (all, isHit) => `${all.filter(isHit).length} of ${all.length}`;
    rows.push([
      `\`${set}/\``,
      share(results, ({ verdict, also, value }) => [verdict, also].flat().includes(value.verdict)),
      share(faulty, ({ lines, value }) => lines.includes(value.findings[0]?.line)),
      ms(median(faulty.map((one) => one.ms))),
      ms(Math.max(...faulty.map((one) => one.ms))),
    ]);
  }
  table("The faulty line", ["Set", "Verdict", "Line", "A faulty one takes", "At most"], rows);
}
