import type { Report } from "../model/pacing.js";
import attach from "./generated/core.js";
import type { Reply, Request } from "./protocol.js";

type Core = { HEAP8: Int8Array } & Record<Request["job"], (...numbers: number[]) => boolean>;

export type Serve = (request: Request, report?: Report) => Reply;

/** Enough for 4000×4000 with walls: a drag on a board up to that size reuses its memory. */
const KEPT_BYTES = 160 * 2 ** 20;

const instantiate = (wasm: ArrayBuffer) =>
  new Promise<Core>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(wasm, imports).then(({ instance }) => receive(instance), reject);
    attach({ instantiateWasm }).then((core) => resolve(core as Core), reject);
  });

function serverOf(core: Core): Serve {
  let call: { inputs: Request["arrays"]; parts: unknown[]; report?: Report } | undefined;
  const memory = () => core.HEAP8.buffer as ArrayBuffer;
  // What wasm/bindings.cpp calls back.
  Object.assign(core, {
    inputLength: (input: number) => call?.inputs[input]?.length,
    copyInput: (input: number, to: number) =>
      new (input ? Int32Array : Uint8Array)(memory(), to).set(call?.inputs[input] ?? []),
    giveArray(from: number, length: number, bytesEach: number) {
      const Kind = bytesEach === 1 ? Uint8Array : bytesEach === 2 ? Int16Array : Int32Array;
      // The constructor copies without clearing first, unlike slice().
      call?.parts.push(new Kind(new Kind(memory(), from, length)));
    },
    giveNumber: (number: number) => call?.parts.push(number),
    giveProgress: (done: number, total: number) => call?.report?.(total && Math.min(1, done / total)),
  });
  return ({ job, numbers, arrays }, report) => {
    call = { inputs: arrays, parts: [], report };
    try {
      if (!core[job](...numbers)) return { result: "outOfMemory", spent: true };
      return { result: call.parts as Reply["result"], spent: core.HEAP8.length > KEPT_BYTES };
    } catch (error) {
      return { result: error instanceof RangeError ? "outOfMemory" : "engineFailed", spent: true };
    } finally {
      call = undefined;
    }
  };
}

/** Starts a core on this thread. It cannot be done at once: up to Chrome 114 a page may not. */
export async function startCore(wasm: ArrayBuffer): Promise<Serve> {
  try {
    return serverOf(await instantiate(wasm));
  } catch (error) {
    return () => ({ result: error instanceof RangeError ? "outOfMemory" : "noWasm", spent: true });
  }
}
