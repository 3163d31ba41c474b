// Adds the time that a count of instructions leaves out: mispredicted branches and cache misses in the library's trees and sorts.
import { atEntry, type Builder, rewrite } from "../ir/builder.js";
import type { IrFunction, IrValue, Module } from "../ir/types.js";
import { definedFunctions, I32, int, VOID } from "../ir/values.js";

export const CHARGE = "leaper.charge";

const TREE_SEARCH =
  /^_ZNK?St3__26__tree.*\d(__find_equal|__find_leaf|__lower_|__upper_bound|__count_|__equal_range)/;
const SORT = /^_ZNSt3__2\d+(__partition_with_equals|__insertion_sort)/;
const SORT_STEP_NS = 2;
/** A step at this depth of a tree takes a nanosecond more. The cost grows with the square, as deep nodes are in no cache. */
const DEPTH_SQUARED_PER_NS = 12;

/** wasm/metering.ts turns the call into an addition. */
export function charge(b: Builder, nanoseconds: IrValue): void {
  b.call(CHARGE, VOID, nanoseconds);
}

/** Clang writes a loop's blocks in order, so a jump backwards begins another turn. */
function atEachTurn(fn: IrFunction, emit: (b: Builder) => void): void {
  const passed = new Set<string>();
  rewrite(fn, (instruction, b, block) => {
    passed.add(block.label);
    if (instruction.op === "br" && instruction.labels.some((label) => passed.has(label))) emit(b);
    b.add(instruction);
  });
}

function chargeByDepth(fn: IrFunction): void {
  let counter!: IrValue;
  atEntry(fn, (b) => {
    counter = b.alloca(I32);
    b.store(int(0), counter);
  });
  atEachTurn(fn, (b) => {
    const depth = b.binary("add", b.load(I32, counter), int(1));
    b.store(depth, counter);
    charge(b, b.binary("udiv", b.binary("mul", depth, depth), int(DEPTH_SQUARED_PER_NS)));
  });
}

export function addTimeCosts(module: Module): void {
  for (const fn of definedFunctions(module)) {
    if (TREE_SEARCH.test(fn.name)) chargeByDepth(fn);
    else if (SORT.test(fn.name)) atEachTurn(fn, (b) => charge(b, int(SORT_STEP_NS)));
  }
}
