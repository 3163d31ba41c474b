// The core's bytes.
import { gzippedWasm } from "./generated/wasm.js";

export async function unpackWasm(): Promise<ArrayBuffer> {
  // A browser too old to unpack it could not run it either: the first request then says so.
  if (typeof DecompressionStream !== "function") return new ArrayBuffer(0);
  const packed = new Response(Uint8Array.from(atob(gzippedWasm), (char) => char.charCodeAt(0)));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
