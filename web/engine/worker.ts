// The first message is the wasm, and is answered with "ready"; each later one is a request.
import { startCore } from "./core.js";
import { buffersOf, type Request } from "./protocol.js";

self.onmessage = async ({ data: wasm }: MessageEvent<ArrayBuffer>) => {
  const serve = await startCore(wasm);
  self.onmessage = ({ data: request }: MessageEvent<Request>) => {
    const reply = serve(request);
    self.postMessage(reply, { transfer: buffersOf(reply.result) });
  };
  self.postMessage("ready");
};
