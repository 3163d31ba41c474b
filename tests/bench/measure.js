import { execFileSync } from "node:child_process";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export async function timed(work) {
  const began = performance.now();
  const value = await work();
  return { ms: performance.now() - began, value };
}

/** Calls one of the probes that main.js lists in a new process, where nothing is warm and no peak of memory has been. */
export const apart = (probe, ...values) =>
  JSON.parse(
    execFileSync(process.execPath, [process.argv[1], "--probe", probe.name, JSON.stringify(values)]),
  );

export function hashOf(distances) {
  let hash = 0;
  for (let index = 0; index < distances.length; index++) hash = (Math.imul(hash, 31) + distances[index]) | 0;
  return hash >>> 0;
}

export const ms = (value) => `${value.toPrecision(3).replace(/^(.+)e\+(\d)$/, () => Math.round(value))} ms`;

export const times = (value) => `${value.toFixed(value < 3 ? 2 : 1)}×`;

/** Prints a Markdown table, ready for docs/performance.md. */
export function table(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
