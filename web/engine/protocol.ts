// What crosses into the core (wasm/bindings.cpp) and back. Squares here are counted from 0.
import type { Distances } from "../model/field.js";

/** In the order of leaper::Kernel. */
export const KERNELS = ["auto", "queue", "sweep", "tile"] as const;
export type Kernel = (typeof KERNELS)[number];

/** In the order of leaper::TraceOptions::Way. */
export const TRACED_WAYS = ["outwards", "meet", "regions"] as const;

/** Walls are empty on an open board. A move is four numbers; a square two: the starts, or for a count the end. */
export type CoreArrays = [walls: Uint8Array, moves: Int32Array, squares: Int32Array];

type Numbers = [rows: number, cols: number];

export type Request =
  | { job: "solve"; numbers: [...Numbers, kernel: number]; arrays: CoreArrays }
  | {
      job: "trace";
      numbers: [
        ...Numbers,
        way: number,
        markOnPop: number,
        newestFirst: number,
        pushLimit: number,
        side: number,
      ];
      arrays: [...CoreArrays, stopAt: Int32Array, reversed: Int32Array];
    }
  | { job: "regions"; numbers: [...Numbers, first: number]; arrays: CoreArrays }
  | { job: "count"; numbers: Numbers; arrays: [...CoreArrays, distances: Distances] };

/** A request on its way to a worker. Without walls, it means those of the request before. */
export type Posted = Omit<Request, "arrays"> & {
  arrays: [walls: Uint8Array | undefined, ...others: Distances[]];
};

export interface Results {
  solve: [distances: Distances, farthest: number, kernel: number];
  trace: [
    kinds: Uint8Array,
    sides: Uint8Array,
    squares: Int32Array,
    values: Int32Array,
    parents: Int32Array,
    end: number,
    met: number,
  ];
  regions: [labels: Int32Array, sizes: Int32Array];
  count: [digits: Int32Array];
}

export type Failure = "outOfMemory" | "engineFailed" | "noWasm";

export interface Reply {
  result: Results[keyof Results] | Failure;
  /** The core's memory has grown large, and can only be given back by dropping the core. */
  spent: boolean;
}

export const buffersOf = (parts: readonly unknown[]): ArrayBuffer[] =>
  parts.flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer as ArrayBuffer] : []));
