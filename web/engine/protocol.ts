// What crosses into the core (wasm/bindings.cpp) and back. Squares here are counted from 0.
import type { Distances } from "../model/field.js";
import type { Log } from "../model/log.js";

/** In the order of leaper::Kernel. */
export const KERNELS = ["auto", "queue", "sweep", "tile"] as const;
export type Kernel = (typeof KERNELS)[number];

export interface CorePuzzle {
  rows: number;
  cols: number;
  row: number;
  col: number;
  /** Four numbers a move. */
  moves: Int32Array;
  /** Empty on an open board. */
  walls: Uint8Array;
}

export type Request = CorePuzzle &
  (
    | { job: "solve"; kernel: number }
    | { job: "trace"; stopAt: Int32Array; markOnPop: boolean; pushLimit: number; side: number }
    | { job: "count"; distances: Distances }
  );

export interface Results {
  solve: { distances: Distances; farthest: number; kernel: number };
  trace: Log;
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
