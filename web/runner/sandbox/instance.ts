// A program's WebAssembly instance, with room for its stack.
import type { Executable } from "../compiler/compile.js";
import { PAGE_BYTES } from "../wasm/binary.js";
import type { ExecuteOptions } from "./execution.js";
import { Stop } from "./stop.js";

export const BELOW_FLOOR = 2 ** 18;
/** Clearing a larger memory takes longer than getting a new one. A used heap is left behind, and counts too. */
const LARGEST_REUSED = 2 ** 25;

export interface Exports {
  memory: WebAssembly.Memory;
  fuel: WebAssembly.Global;
  __stack_pointer: WebAssembly.Global;
  start(): void;
  flush(): void;
}

export interface Instance {
  exports: Exports;
  /** The lowest address that the stack may reach, and the size of the memory before the run. */
  floor: number;
  bytes: number;
}

type Imports = Record<string, (...values: never[]) => unknown>;

function newInstance(
  { module }: Executable,
  stackBytes: number,
  leaper: WebAssembly.ModuleImports,
): Instance {
  const unsupported = () => {
    throw new Stop({ why: "unsupported" });
  };
  const lacking = new Proxy({}, { get: () => unsupported });
  const exports = new WebAssembly.Instance(module, { leaper, lacking, wasi_snapshot_preview1: lacking })
    .exports as unknown as Exports;
  const floor = exports.memory.grow((stackBytes + BELOW_FLOOR) / PAGE_BYTES) * PAGE_BYTES + BELOW_FLOOR;
  return { exports, floor, bytes: floor + stackBytes };
}

/** A JavaScript engine runs a full collection after every few new memories, so thousands of short runs share one. */
class ReusedInstance {
  readonly instance: Instance;
  /** The constants and the runtime's variables, as they are at first. */
  readonly #data: Uint8Array;
  #imports: Imports;

  constructor(
    readonly program: Executable,
    readonly stackBytes: number,
    imports: Imports,
  ) {
    this.#imports = imports;
    const forwarded = Object.keys(imports).map((name) => [
      name,
      (...values: never[]) => this.#imports[name]?.(...values),
    ]);
    this.instance = newInstance(program, stackBytes, Object.fromEntries(forwarded));
    this.#data = this.#memory.slice(program.globals.end, this.instance.floor - BELOW_FLOOR);
  }

  get #memory(): Uint8Array {
    return new Uint8Array(this.instance.exports.memory.buffer);
  }

  /** A memory that has not grown is as good as new once it is cleared. */
  cleared(imports: Imports, mayHaveGrown: boolean): Instance | undefined {
    const [memory, { exports, bytes }] = [this.#memory, this.instance];
    if (memory.length > (mayHaveGrown ? LARGEST_REUSED : bytes)) return undefined;
    memory.fill(0, 0, bytes).set(this.#data, this.program.globals.end);
    exports.fuel.value = 0;
    this.#imports = imports;
    return { ...this.instance, bytes: memory.length };
  }
}

let reused: ReusedInstance | undefined;

export function instanceOf(
  program: Executable,
  stackBytes: number,
  imports: WebAssembly.ModuleImports,
  { observer, switches, reusesGrownMemory = switches !== undefined }: ExecuteOptions,
): Instance {
  // An observer may read the memory after the run.
  if (observer || program.globals.end + stackBytes > LARGEST_REUSED / 2)
    return newInstance(program, stackBytes, imports);
  const known =
    reused?.program === program &&
    reused.stackBytes === stackBytes &&
    reused.cleared(imports as Imports, reusesGrownMemory);
  if (known) return known;
  reused = new ReusedInstance(program, stackBytes, imports as Imports);
  return reused.instance;
}
