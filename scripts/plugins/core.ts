// Lays the core out in the embed so that it gzips well. Its two parts are kept from the minifier
// by names that stand in for them, and are put in afterwards.
import { join } from "node:path";
import { minifySync, normalizePath, type Plugin } from "vite";
import { read, root } from "../shell.mjs";

const GLUE = "web/engine/generated/core.js";
const WASM = "web/engine/generated/wasm.ts";

const standIn = (file: string, source: string, finish: (script: string) => string): Plugin => ({
  name: `stand-in:${file}`,
  enforce: "pre",
  load: (id) => (id === normalizePath(join(root, file)) ? source : null),
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) if (chunk.type === "chunk") chunk.code = finish(chunk.code);
  },
});

/** The glue, minified on its own, as an expression. */
function glue(): string {
  const { code, errors } = minifySync(GLUE, read(GLUE));
  if (errors[0]) throw new Error(errors[0].message);
  return `(()=>{${code.replace("export default", "return")}})()`;
}

/** With the same names in the page's glue and the worker's, gzip stores the second as a reference to the first. */
export const sameGlue = (): Plugin =>
  standIn(GLUE, "export default LEAPER_GLUE;", (script) => script.replaceAll("LEAPER_GLUE", glue));

/** At the head of the script, base64 fills gzip's first block, and shares no Huffman table with code. */
export const wasmFirst = (): Plugin =>
  standIn(
    WASM,
    "export const gzippedWasm = LEAPER_WASM;",
    (script) => `{let LEAPER_WASM=${read(WASM).match(/".*"/)};${script}}`,
  );
