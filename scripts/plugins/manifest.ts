import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { customElementsManifest } from "../manifest.mjs";
import { root } from "../shell.mjs";

export const elementManifest = (file: string): Plugin => ({
  name: "element-manifest",
  writeBundle: () =>
    writeFileSync(join(root, file), `${JSON.stringify(customElementsManifest(), null, 2)}\n`),
});
