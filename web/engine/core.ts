import attach from "./generated/core.js";
import type { Reply, Request, Results } from "./protocol.js";

type Core = { HEAP8: Int8Array } & {
  [Job in keyof Results]: (request: Request) => Results[Job] | null;
};

export type Serve = (request: Request) => Reply;

/** Enough for 4000×4000 with walls: a drag on a board up to that size reuses its memory. */
const KEPT_BYTES = 160 * 2 ** 20;

const instantiate = (wasm: ArrayBuffer) =>
  new Promise<Core>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(wasm, imports).then(({ instance }) => receive(instance), reject);
    attach({ instantiateWasm }).then((core) => resolve(core as Core), reject);
  });

function serveWith(core: Core, request: Request): Reply {
  try {
    const result = core[request.job](request);
    return { result: result ?? "outOfMemory", spent: !result || core.HEAP8.length > KEPT_BYTES };
  } catch (error) {
    return { result: error instanceof RangeError ? "outOfMemory" : "engineFailed", spent: true };
  }
}

/** Starts a core on this thread. It cannot be done at once: up to Chrome 114 a page may not. */
export async function startCore(wasm: ArrayBuffer): Promise<Serve> {
  try {
    const core = await instantiate(wasm);
    return (request) => serveWith(core, request);
  } catch (error) {
    return () => ({ result: error instanceof RangeError ? "outOfMemory" : "noWasm", spent: true });
  }
}
