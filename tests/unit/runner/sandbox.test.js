import { describe, expect, test } from "vitest";
import { GLOBALS, PAGE_MARKS, SPARE } from "../../../web/runner/memory-map.ts";
import { execute } from "../../../web/runner/sandbox/execute.ts";
import { MemoryUse } from "../../../web/runner/sandbox/memory-use.ts";
import { OutOfBounds } from "../../../web/runner/sandbox/out-of-bounds.ts";
import { ProgramOutput } from "../../../web/runner/sandbox/output.ts";
import { Stop } from "../../../web/runner/sandbox/stop.ts";
import { signed } from "../../../web/runner/wasm/binary.ts";
import { globals, programOf } from "./wasm.js";

const LIMITS = { work: 1e7, memoryBytes: 2 ** 24, outputBytes: 100 };

const constant = (value) => [0x41, ...signed(value)];
const fill = (bytes) => [...constant(GLOBALS), ...constant(1), ...constant(bytes), 0xfc, 11, 0];

test.each([
  ["a return", [], undefined],
  ["an endless loop", [0x03, 0x40, 0x0c, 0, 0x0b], { why: "work" }],
  ["a status", [...constant(3), 0x10, 1], { why: "status", status: 3 }],
  ["a division by zero", [...constant(1), ...constant(0), 0x6d, 0x1a], { why: "division" }],
  ["a write through a null pointer", [...constant(8), ...constant(1), 0x36, 0, 0], { why: "trap" }],
  ["endless recursion", [0x10, 2], { why: "stack" }],
])("the sandbox tells %s", (_, code, ending) => {
  expect(execute(programOf(code), "", LIMITS).ending).toEqual(ending);
});

test("work is the same every time, and a fill counts by its length", () => {
  const [short, again, long] = [4000, 4000, 8000].map(
    (bytes) => execute(programOf(fill(bytes)), "", LIMITS).work,
  );
  expect([again, Math.round(long / short)]).toEqual([short, 2]);
});

test.each([
  ["what it wrote", [...constant(GLOBALS), 0x28, 0, 0, ...fill(4)], 0],
  ["the memory that it added", [0x3f, 0, ...constant(1), 0x40, 0, 0x1a], 64 + 16 + 4],
])("the next run of a program does not have %s", (_, code, first) => {
  // It exits with one more than the first value that it reads.
  const program = programOf([...code, ...constant(1), 0x6a, 0x10, 1]);
  const statuses = [1, 2, 3].map(() => execute(program, "", LIMITS).ending.status);
  expect(statuses).toEqual([first + 1, first + 1, first + 1]);
});

test("an instruction that the meter does not know is an error", () => {
  expect(() => programOf([0xfd, 0])).toThrow("Unknown WebAssembly opcode");
});

describe("an access outside an array", () => {
  const [HEAP, ARRAY] = [2 ** 24, GLOBALS + 1024];
  const outcome = (kind, storage, start, offset) => {
    const outOfBounds = new OutOfBounds(globals, () => {});
    const reach = { address: start + offset, start, bytes: 32, capacity: 64, indices: [offset / 4] };
    try {
      const address = outOfBounds.redirect(
        { kind, storage, bytes: 4, lengths: [0] },
        storage === "container" ? reach : { ...reach, capacity: 32 },
      );
      const place =
        address === start + offset ? "there" : address >= SPARE && address < GLOBALS ? "spare" : "lost";
      return outOfBounds.unknownWrite ? `${place}, unknown` : place;
    } catch (stop) {
      return stop.ending.why;
    }
  };

  test.each([
    ["store", "variable", ARRAY, 40, "there"],
    ["store", "variable", ARRAY, -600, "there, unknown"],
    ["load", "variable", ARRAY, 8000, "far-outside"],
    ["load", "variable", ARRAY, -2000, "there"],
    ["store", "variable", ARRAY, -2000, "far-outside"],
    ["load", "variable", HEAP, -4, "spare"],
    ["store", "variable", HEAP, 32, "spare, unknown"],
    ["store", "container", HEAP, 68, "there"],
    ["store", "container", HEAP, 72, "spare, unknown"],
    ["store", "container", HEAP, 9000, "far-outside"],
    ["load", "container", 0, 4, "far-outside"],
  ])("a %s of a %s at %i, %i bytes on, goes %s", (kind, storage, start, offset, expected) => {
    expect(outcome(kind, storage, start, offset)).toBe(expected);
  });
});

test("memory counts by the pages that are touched", () => {
  const [memory, MB] = [new WebAssembly.Memory({ initial: 1024 }), 2 ** 20];
  const [use, bytes] = [new MemoryUse(memory, 20 * MB), new Uint8Array(memory.buffer)];
  use.add(8 * MB, 50 * MB);
  bytes.fill(1, 8 * MB, 18 * MB);
  use.check();
  bytes.fill(1, PAGE_MARKS + (30 * MB) / 4096, PAGE_MARKS + (40 * MB) / 4096);
  expect(() => use.check()).toThrow(Stop);
});

test("output has the lines that printed it, in the order that its buffers were written", () => {
  const output = new ProgramOutput(6);
  const write = (stream, text) => output.write(stream, new TextEncoder().encode(text));
  for (const [stream, position, line] of [
    [1, 0, 5],
    [2, 0, 6],
    [1, 1, 7],
  ])
    output.beginSpan(stream, { position, site: { line } });
  write(2, "b");
  write(1, "ac");
  write(1, "c");
  expect([output.text, output.spans.map(({ site }) => site.line)]).toEqual(["bacc", [6, 5, 7, 7]]);
  expect(() => write(1, "ccc")).toThrow(Stop);
});
