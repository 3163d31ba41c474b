import attach from "./generated/core.js";
import type { Reply, Request, Results } from "./protocol.js";

type Core = { HEAP8: Int8Array } & {
  [Job in keyof Results]: (request: Request) => Results[Job] | null;
};

/** Enough for 4000×4000 with walls: a drag on a board up to that size reuses its memory. */
const KEPT_BYTES = 160 * 2 ** 20;

/** Serves requests on this thread, starting the core when needed and afresh after any failure. */
export function coreFrom(wasmBinary: ArrayBuffer): (request: Request) => Reply {
  let core: Core | undefined;
  return (request) => {
    let result: Reply["result"];
    try {
      core ??= attach({ wasmBinary, locateFile: String }) as Core;
      result = core[request.job](request) ?? "outOfMemory";
    } catch (error) {
      result = error instanceof RangeError ? "outOfMemory" : core ? "engineFailed" : "noWasm";
    }
    const spent = typeof result === "string" || (core?.HEAP8.length ?? 0) > KEPT_BYTES;
    if (spent) core = undefined;
    return { result, spent };
  };
}
