// One engine serves every caller, a request at a time: in a worker, or on this thread where there
// can be none. Waiting requests are held here, so ending the worker costs only the one it runs.
import { fault } from "../model/error.js";
import { Line } from "../model/line.js";
import { unpackWasm } from "./binary.js";
import { type Serve, startCore } from "./core.js";
import { buffersOf, type Reply, type Request, type Results } from "./protocol.js";
import InlineWorker from "./worker.js?worker&inline";

/** A request, and how to make a value of its result. */
export interface Job<Value> {
  request: Request;
  read(result: Results[keyof Results]): Value;
}

const FAILED: Reply = { result: "engineFailed", spent: true };

let loading: Promise<ArrayBuffer> | undefined;
let startingHere: Promise<void> | undefined;
let here: { serve: Serve; spent: boolean } | undefined;
let mayUseWorker = typeof Worker === "function";
let worker: Worker | undefined;
const line = new Line();

function load(): Promise<ArrayBuffer> {
  loading ??= unpackWasm();
  return loading;
}

/** Starts a core on this thread, after which `runNow` works. */
export function startHere(): Promise<void> {
  startingHere ??= load()
    .then(startCore)
    .then((serve) => {
      here = { serve, spent: false };
    });
  return startingHere;
}

function serveHere(request: Request): Reply {
  const reply = here?.serve(request) ?? FAILED;
  if (reply.spent && here?.spent === false) {
    // The old core stays until the new one is there, for the rest of a page that is being printed.
    here.spent = true;
    startingHere = undefined;
    void startHere();
  }
  return reply;
}

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Sends one message and waits for its answer. A worker that dies or is cancelled gives none. */
function exchange<Answer>(message: object, transfer: Transferable[], signal?: AbortSignal) {
  return new Promise<Answer | undefined>((resolve) => {
    const finish = (answer?: Answer) => {
      signal?.removeEventListener("abort", giveUp);
      resolve(answer);
    };
    const giveUp = (event?: Event) => {
      event?.preventDefault();
      endWorker();
      finish();
    };
    try {
      worker ??= new InlineWorker();
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = worker.onmessageerror = giveUp;
      signal?.addEventListener("abort", giveUp);
      worker.postMessage(message, transfer);
    } catch {
      giveUp();
    }
  });
}

async function serve(request: Request, signal?: AbortSignal): Promise<Reply> {
  const wasm = await load();
  if (mayUseWorker && !worker && !signal?.aborted) mayUseWorker = (await exchange(wasm, [])) === "ready";
  signal?.throwIfAborted();
  if (!mayUseWorker) {
    await startHere();
    return serveHere(request);
  }
  const reply = (await exchange<Reply>(request, buffersOf(request), signal)) ?? FAILED;
  if (reply.spent) endWorker();
  return reply;
}

function waitInLine(request: Request, signal?: AbortSignal): Promise<Reply> {
  // The arrays stay the caller's, who may change them while this waits.
  const copy = { ...request, walls: new Uint8Array(request.walls) };
  if (copy.job === "count") copy.distances = copy.distances.slice();
  return line.join(() => serve(copy, signal), signal);
}

function resultOf<Value>(job: Job<Value>, { result }: Reply): Value {
  if (typeof result !== "string") return job.read(result);
  throw fault(result === "outOfMemory" ? "out-of-memory" : "engine-failed", (t) => t[result]);
}

export async function run<Value>(job: Job<Value>, signal?: AbortSignal): Promise<Value> {
  signal?.throwIfAborted();
  const reply = await (!mayUseWorker && here?.spent === false
    ? serveHere(job.request)
    : waitInLine(job.request, signal));
  signal?.throwIfAborted();
  return resultOf(job, reply);
}

export const canRunNow = (): boolean => here !== undefined;

/** Runs a job on this thread, for a caller that cannot wait, such as a page about to be printed. */
export const runNow = <Value>(job: Job<Value>): Value => resultOf(job, serveHere(job.request));
