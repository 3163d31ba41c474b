// One thread serves every caller, a program at a time. Ending it is how a run is cancelled.
import { Worker } from "node:worker_threads";
import { peerDependencies } from "../../../package.json";
import { fault } from "../../model/error.js";
import { Line } from "../../model/line.js";
import { runText } from "../../text/index.js";
import { COMPILER, type Failure, type Message, type Order } from "../protocol.js";
import type { Progress, Run } from "../result.js";

const ENTRY = "./run-worker.js";
/** A program's calls use the thread's own stack, and a depth-first search may go as deep as its board is large. */
const STACK_MEGABYTES = 256;

let worker: Worker | undefined;
const line = new Line();

function failed(failure: Failure, cause: unknown): Error {
  const install = `${COMPILER}@${peerDependencies[COMPILER]}`;
  const error = fault("no-compiler", (_, lang) =>
    failure === "noCompiler" ? runText[lang].noCompiler(install) : runText[lang].compilerFailed,
  );
  return Object.assign(error, { cause });
}

async function exchange(order: Order, progress: Progress, signal?: AbortSignal): Promise<Run> {
  signal?.throwIfAborted();
  // The caller's flags, such as --input-type, may not suit a file.
  worker ??= new Worker(new URL(ENTRY, import.meta.url), {
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  });
  const thread = worker;
  let cancel = () => {};
  try {
    return await new Promise<Run>((resolve, reject) => {
      cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      thread.on("error", (cause) => reject(failed("compilerFailed", cause)));
      thread.on("message", (message: Message) => {
        if ("run" in message) resolve(message.run);
        else if ("failure" in message) reject(failed(message.failure, message.cause));
        else
          Promise.resolve(message.progress)
            .then((stage) => progress(...stage))
            .catch(reject);
      });
      thread.ref();
      thread.postMessage(order);
    });
  } catch (error) {
    worker = undefined;
    void thread.terminate();
    throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    thread.removeAllListeners("message");
    if (worker) thread.removeAllListeners("error");
    // An idle thread must not keep the process alive.
    thread.unref();
  }
}

export function runOnThread(order: Order, progress: Progress, signal?: AbortSignal): Promise<Run> {
  signal?.throwIfAborted();
  return line.join(() => exchange(order, progress, signal), signal);
}
