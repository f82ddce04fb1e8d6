// Runs the library. The first message is the compiled module, and each later one a job.

import init, { call } from "glue";
import { type Job, type Message, OFFLINE } from "./protocol.ts";

/** The files that the library asks for by itself, each with its length. The build puts them in. */
declare const LIST_LENGTHS: Record<string, number>;
/** WebAssembly never gives memory back, so past this the worker is replaced. */
const MOST_IDLE_BYTES = 600 << 20;

const send = (message: Message) => postMessage(message, {});

/** Waits, since the library cannot. */
function download(address: string): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

const lists = new Map<string, Uint8Array>();

/** Undefined if it did not come, or a sign-in page came in its place. */
function wordList(name: string): Uint8Array | undefined {
  const bytes = lists.get(name) ?? download(`../${name}`);
  if (bytes?.length === LIST_LENGTHS[name]) lists.set(name, bytes);
  return lists.get(name);
}

function work({ request, files, lease }: Job, memory: WebAssembly.Memory): void {
  let panic: string | undefined;
  let isOffline = false;
  function read(name: string): Uint8Array | undefined {
    if (!Object.hasOwn(LIST_LENGTHS, name)) return files.get(name);
    const list = wordList(name);
    isOffline ||= list === undefined;
    return list;
  }
  const host = {
    has: (name: string) => files.has(name),
    read,
    offer: (name: string, bytes: Uint8Array<ArrayBuffer>) => send({ kind: "file", name, contents: new Blob([bytes]) }),
    news: (json: string) => send(JSON.parse(json)),
    // Shared memory would need headers that a static host may not send; a blob needs none.
    isStopped: () => download(lease) === undefined,
    panicked: (message: string) => (panic = message),
  };
  Object.assign(globalThis, { host });
  try {
    const reply = JSON.parse(call(JSON.stringify(request)));
    send({
      kind: "reply",
      reply: isOffline ? { problem: OFFLINE } : reply,
      spent: memory.buffer.byteLength > MOST_IDLE_BYTES,
    });
  } catch (error) {
    const message = `the solver failed in this browser: ${panic ?? error}`;
    send({ kind: "reply", reply: { problem: { message, help: "it may have run out of memory" } }, spent: true });
  }
}

let engine: ReturnType<typeof init> | undefined;
addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) engine = init({ module_or_path: data });
  else await engine?.then(({ memory }) => work(data, memory)).catch(reportError);
});
