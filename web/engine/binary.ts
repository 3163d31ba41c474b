// The core's bytes. Imported before its glue, they leave that beside the worker's copy, where gzip pairs the two.
import { gzippedWasm } from "./generated/wasm.js";

export async function unpackWasm(): Promise<ArrayBuffer> {
  // A browser too old to unpack it could not run it either: the first request then says so.
  if (typeof DecompressionStream !== "function") return new ArrayBuffer(0);
  const packed = new Response(Uint8Array.from(atob(gzippedWasm), (char) => char.charCodeAt(0)));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
