import { parseArgs } from "node:util";
import { root } from "./shell.mjs";

const { values } = parseArgs({ options: { port: { type: "string" }, host: { type: "string" } } });
await import("./build.mjs");
const { preview } = await import("vite");
const server = await preview({
  root,
  configFile: false,
  appType: "mpa",
  build: { outDir: "dist/site" },
  preview: { port: Number(values.port ?? process.env.PORT ?? 4173), host: values.host },
});
server.printUrls();
