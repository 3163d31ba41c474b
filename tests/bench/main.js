import { cpus } from "node:os";
import * as kernels from "./kernels.js";

const parts = { ...kernels };
const asked = process.argv.slice(2);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  if (!parts[name]) throw new Error(`No benchmark "${name}". There are: ${Object.keys(parts).join(", ")}`);
  await parts[name]();
}
