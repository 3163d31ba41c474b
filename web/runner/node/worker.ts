// The thread's entry, under Node. It keeps the compiler and its precompiled header from one program to the next.
import { parentPort } from "node:worker_threads";
import { problemNamed } from "../../judge/problems.js";
import { Toolchain } from "../compiler/toolchain.js";
import { judgeProgram } from "../judge-program.js";
import type { Message, Order } from "../protocol.js";
import type { Progress } from "../result.js";

const send = (message: Message) => parentPort?.postMessage(message);
const report: Progress = (...progress) => send({ progress });

let toolchain: Toolchain | undefined;

async function load(): Promise<Toolchain> {
  report("loading", 0, 1);
  const { runLLVM } = await import("@yowasp/clang");
  // With no arguments it only loads.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  report("loading", 1, 1);
  return new Toolchain(runLLVM);
}

parentPort?.on("message", async (order: Order) => {
  try {
    toolchain ??= await load();
    send({ run: await judgeProgram(toolchain, { ...order, problem: problemNamed(order.problem) }, report) });
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND";
    send({ failure: isMissing ? "noCompiler" : "compilerFailed", cause });
  }
});
