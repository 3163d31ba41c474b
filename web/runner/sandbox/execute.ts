// Runs a program on one input. It has its standard streams and nothing else: no file, no network.
// library/runtime/host.hpp and the passes are the other side of these imports.
import type { Executable } from "../compiler/compile.js";
import { roundUp } from "../ir/layout.js";
import { GARBAGE_BYTE, LINUX_PAGE, MOST_SWITCHES, SWITCH_COUNTS, SWITCHES, WORDS } from "../memory-map.js";
import type { ProbeSite } from "../passes/probes.js";
import { PAGE_BYTES } from "../wasm/binary.js";
import { WORK_PER_NANOSECOND } from "../wasm/metering.js";
import {
  type ExecuteOptions,
  type Execution,
  NOTES,
  type Observer,
  type RunLimits,
  type RuntimeNote,
} from "./execution.js";
import { BELOW_FLOOR, type Exports, type Instance, instanceOf } from "./instance.js";
import { MemoryUse } from "./memory-use.js";
import { OutOfBounds } from "./out-of-bounds.js";
import { ProgramOutput } from "./output.js";
import { Stop, type Termination } from "./stop.js";

/** The work between two calls out of the program. It is a prime, so that samples do not fall into step with a loop. */
const SLICE = 200_003;
/** What a call out of the program is counted as. It takes far longer here than the access that it stands for. */
const WORK_PER_CALL = 100;
/** A judge's stack may take all of the memory. Most programs need little, and a large memory is slow to come by. */
const FIRST_STACK_BYTES = 2 ** 20;
const MOST_STACK_BYTES = 2 ** 29;
/** The search for a fix runs small inputs, and many of its edits make a recursion endless. */
const SWITCHED_STACK_BYTES = 2 ** 24;
const LONGEST_PATH = 64;
/** In the order of leaper::host::Stop, and the values of leaper::host::Target. */
const STOPS = ["trap", "abort", "exception", "memory", "stack", "heap-overflow"] as const;
const TARGETS = { closed: -1, input: 0, output: 1, nowhere: 2 };

function endingOf(thrown: unknown): Termination | undefined {
  if (thrown instanceof Stop) return thrown.ending;
  if (thrown instanceof WebAssembly.RuntimeError)
    return { why: /(divi(de|sion)|remainder) by zero/i.test(thrown.message) ? "division" : "trap" };
  if (thrown instanceof Error && /call stack|recursion/i.test(thrown.message)) return { why: "stack" };
  // A wild pointer handed to the sandbox is a crash like any other.
  if (thrown instanceof RangeError) return { why: "trap" };
  throw thrown;
}

class Sandbox {
  readonly #instance: Instance;
  readonly #exports: Exports;
  readonly #output: ProgramOutput;
  readonly #outOfBounds: OutOfBounds;
  readonly #memoryUse: MemoryUse;
  readonly #observer?: Observer;
  readonly #samples = new Map<number, number>();
  readonly #notes = new Map<RuntimeNote, ProbeSite>();
  /** The work before this slice, and the fuel that the slice began with. */
  #work = 0;
  #sliceFuel = 0;
  #inputRead = 0;

  constructor(
    private readonly program: Executable,
    private readonly input: Uint8Array,
    private readonly limits: RunLimits,
    private readonly options: ExecuteOptions,
    private readonly stackBytes: number,
  ) {
    this.#observer = options.observer?.();
    this.#instance = instanceOf(
      program,
      stackBytes,
      { ...this.#imports(), ...this.#observer?.imports },
      options,
    );
    this.#exports = this.#instance.exports;
    this.#output = new ProgramOutput(limits.outputBytes);
    this.#memoryUse = new MemoryUse(this.#exports.memory, limits.memoryBytes);
    this.#outOfBounds = new OutOfBounds(program.globals, (from, to) => {
      if (options.garbage === "everything") this.#bytes(from, to - from).fill(GARBAGE_BYTE);
    });
  }

  run(): Execution {
    const top = this.#setUp();
    let ending = this.#attempt(this.#exports.start);
    const [site, depth] = [this.#site, this.#word(WORDS.depth)];
    const work = this.#workSoFar;
    if (ending) {
      // A judge would lose what is still buffered, but it shows how far the program came.
      this.#exports.__stack_pointer.value = top;
      this.#exports.fuel.value = SLICE;
      this.#attempt(this.#exports.flush);
    }
    if (!ending && work > this.limits.work) ending = { why: "work" };
    if (ending?.why !== "stack") ending = this.#attempt(() => this.#memoryUse.check()) ?? ending;
    if (this.#bytes(0, LINUX_PAGE).some((byte) => byte !== 0xff) && ending?.why !== "stack")
      ending = { why: "trap" };
    const { accesses, hasUnknownRead, unknownWrite } = this.#outOfBounds;
    const { text: output, spans } = this.#output;
    return {
      ending,
      site,
      depth,
      output,
      spans,
      work,
      grownBytes:
        this.#exports.memory.buffer.byteLength -
        this.#instance.bytes +
        (ending?.why === "stack" ? this.stackBytes : 0),
      initialBytes: this.#instance.floor + this.stackBytes,
      badAccesses: [...accesses.values()],
      switchCounts: new Uint32Array(
        this.#exports.memory.buffer,
        SWITCH_COUNTS,
        this.options.switches ? MOST_SWITCHES : 0,
      ).slice(),
      hasUnknownRead,
      unknownWrite,
      samples: this.#samples,
      notes: this.#notes,
    };
  }

  /** Returns the top of the stack. */
  #setUp(): number {
    const [{ stackBytes }, { floor }] = [this, this.#instance];
    const { memory, __stack_pointer } = this.#exports;
    const { garbage, switches = [] } = this.options;
    // What lies above the first frame can be read on a judge.
    __stack_pointer.value = floor + stackBytes - LINUX_PAGE;
    const view = new DataView(memory.buffer);
    view.setInt32(WORDS.stackFloor, floor, true);
    view.setInt32(WORDS.stackBytes, stackBytes, true);
    view.setInt32(WORDS.garbage, typeof garbage === "number" ? garbage + 1 : garbage ? -1 : 0, true);
    for (const [number, value] of switches) view.setUint8(SWITCHES + number, value);
    // A pointer that is read through a null one then traps, and a write shows afterwards.
    this.#bytes(0, LINUX_PAGE).fill(0xff);
    const { start, end } = this.program.globals;
    this.#memoryUse.add(floor, stackBytes);
    this.#memoryUse.add(start, end - start);
    const data = { from: end, bytes: floor - BELOW_FLOOR - end };
    this.#observer?.begin({ memory, stackPointer: __stack_pointer, stackFloor: floor, data });
    return __stack_pointer.value;
  }

  #attempt(action: () => void): Termination | undefined {
    try {
      action();
      return undefined;
    } catch (thrown) {
      return endingOf(thrown);
    }
  }

  #bytes(at: number, count: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, at >>> 0, count);
  }

  #word(at: number): number {
    return new DataView(this.#exports.memory.buffer).getInt32(at, true);
  }

  get #site(): ProbeSite {
    const { sites } = this.program;
    return sites[this.#word(WORDS.site)] ?? (sites[0] as ProbeSite);
  }

  get #workSoFar(): number {
    return this.#work + this.#sliceFuel - this.#exports.fuel.value;
  }

  #refuel(): void {
    const [work, { line }] = [this.#workSoFar, this.#site];
    this.#samples.set(line, (this.#samples.get(line) ?? 0) + work - this.#work);
    [this.#work, this.#sliceFuel, this.#exports.fuel.value] = [work, SLICE, SLICE];
    if (work > this.limits.work) throw new Stop({ why: "work" });
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.#work > this.limits.work) throw new Stop({ why: "work" });
  }

  #note(note: RuntimeNote): void {
    if (!this.#notes.has(note)) this.#notes.set(note, this.#site);
  }

  #open(name: number, isWriting: number): number {
    const [path] = new TextDecoder().decode(this.#bytes(name, LONGEST_PATH).slice()).split("\0");
    const role = isWriting ? "output" : "input";
    const [isStandard, isNamed] = [
      path === "/dev/stdin" || path === "/dev/stdout",
      path === this.options.files?.[role],
    ];
    if (!isStandard) this.#note(isNamed ? `${role}-file` : "file");
    if (isStandard || isNamed || this.options.hasFiles) return isWriting ? TARGETS.output : TARGETS.input;
    return isWriting ? TARGETS.nowhere : TARGETS.closed;
  }

  #imports(): WebAssembly.ModuleImports {
    const { program, input, options } = this;
    const siteAt = (place: number) => program.sites[place] as ProbeSite;
    const lacks = (file: RuntimeNote) =>
      options.files !== undefined && !options.hasFiles && !this.#notes.has(file);
    const stop = (ending?: Termination) => {
      throw new Stop(ending);
    };
    return {
      refuel: () => this.#refuel(),
      charge: () => {},
      now: () => this.#workSoFar / WORK_PER_NANOSECOND,
      sleep: (nanoseconds: number) => this.#spend(nanoseconds * WORK_PER_NANOSECOND),
      exit: (status: number) => stop(status & 255 ? { why: "status", status } : undefined),
      stop: (why: number) => stop({ why: STOPS[why] ?? "trap" }),
      note: (note: number) => this.#note(NOTES[note] ?? "system"),

      open: (name: number, isWriting: number) => this.#open(name, isWriting),
      read: (to: number, count: number) => {
        const part = input.subarray(this.#inputRead, this.#inputRead + (lacks("input-file") ? 0 : count));
        this.#bytes(to, part.length).set(part);
        this.#inputRead += part.length;
        return part.length;
      },
      unread: (count: number) => (this.#inputRead -= count),
      printing: (stream: number, position: number) => {
        this.#output.beginSpan(stream, {
          position,
          site: this.#site,
          after: this.#observer?.now ?? 0,
        });
        return options.tracksEachPrint === true || this.#observer !== undefined;
      },
      write: (stream: number, from: number, count: number) =>
        this.#output.write(stream, this.#bytes(from, lacks("output-file") ? 0 : count).slice()),

      allocated: (block: number, bytes: number, isContainer: number) =>
        this.#memoryUse.add(block, bytes, isContainer !== 0),
      freed: (block: number) => this.#memoryUse.remove(block),
      smallBlocks: (bytes: number) => this.#memoryUse.setSmallBlocks(bytes),

      outside: (
        site: number,
        address: number,
        start: number,
        bytes: number,
        capacity: number,
        ...indices: number[]
      ) => {
        this.#spend(WORK_PER_CALL);
        return this.#outOfBounds.redirect(siteAt(site), {
          address: address >>> 0,
          start,
          bytes,
          capacity,
          indices,
        });
      },
    };
  }
}

export function execute(
  program: Executable,
  input: string,
  limits: RunLimits,
  options: ExecuteOptions = {},
): Execution {
  const bytes = new TextEncoder().encode(input);
  const attempt = (stackBytes: number) =>
    new Sandbox(
      program,
      bytes,
      limits,
      options,
      roundUp(stackBytes + 2 * program.largestFrame, PAGE_BYTES),
    ).run();
  const first = attempt(FIRST_STACK_BYTES);
  const most = options.switches ? SWITCHED_STACK_BYTES : Math.min(limits.memoryBytes, MOST_STACK_BYTES);
  return first.ending?.why === "stack" ? attempt(most) : first;
}
