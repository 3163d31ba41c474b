// What crosses into the core (wasm/bindings.cpp) and back. Squares here are counted from 0.
import type { Distances } from "../model/field.js";
import type { Log } from "../model/log.js";

/** In the order of leaper::Kernel. */
export const KERNELS = ["auto", "queue", "sweep", "tile"] as const;
export type Kernel = (typeof KERNELS)[number];

/** In the order of leaper::TraceOptions::Way. */
export const TRACED_WAYS = ["outwards", "meet", "regions"] as const;

export interface CorePuzzle {
  rows: number;
  cols: number;
  /** Two numbers each: the starts, or for a count the end. */
  squares: Int32Array;
  /** Four numbers a move. */
  moves: Int32Array;
  /** Empty on an open board. */
  walls: Uint8Array;
}

interface TraceRequest {
  way: number;
  stopAt: Int32Array;
  reversed: Int32Array;
  markOnPop: boolean;
  newestFirst: boolean;
  pushLimit: number;
  side: number;
}

export type Request = CorePuzzle &
  (
    | { job: "solve"; kernel: number }
    | ({ job: "trace" } & TraceRequest)
    | { job: "regions"; first: number }
    | { job: "count"; distances: Distances }
  );

export interface Results {
  solve: { distances: Distances; farthest: number; kernel: number };
  trace: Log;
  regions: { labels: Int32Array; sizes: Uint32Array };
  count: { digits: Uint32Array };
}

export type Failure = "outOfMemory" | "engineFailed" | "noWasm";

export interface Reply {
  result: Results[keyof Results] | Failure;
  /** The core's memory has grown large, and can only be given back by dropping the core. */
  spent: boolean;
}

export const buffersOf = (message: object | string): ArrayBuffer[] =>
  Object.values(message).flatMap((value) => (ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : []));
