// The page's end of its workers. The library comes in two builds: a small one to start with, and a
// fast one, which is fetched once a search has gone on for a while.

import { filesNamed } from "../files.ts";
import type { Message, News, Replies, Reply, Request } from "./protocol.ts";

const PATIENCE_MS = 600;
/** How long a solver gets to stop cleanly, with the best so far. */
const GRACE_MS = 3000;

interface Build {
  name: "small" | "fast";
  module: WebAssembly.Module;
}

async function load(name: Build["name"]): Promise<Build> {
  const response = await fetch(`${name}.wasm`);
  if (!response.ok) throw new Error(`${name}.wasm could not be loaded (status ${response.status})`);
  return { name, module: await WebAssembly.compile(await response.arrayBuffer()) };
}

const small = load("small");

interface Call {
  request: Request;
  lease: string;
  hear: ((news: News) => void) | undefined;
  settle: (reply: Reply<never>) => void;
  answered?: true;
  stopping?: true;
}

/** One worker, which takes its calls in turn. */
class Engine {
  readonly #searches: boolean;
  /** The best that has been loaded. */
  #build: Build | undefined;
  #upgrade: Promise<void> | undefined;
  #hired: { worker: Worker; build: Build } | undefined;
  #running: Call | undefined;
  #waiting: Call[] = [];

  constructor({ searches }: { searches: boolean }) {
    this.#searches = searches;
  }

  async ask<R extends Request>(request: R, hear?: (news: News) => void): Promise<Reply<Replies[R["ask"]]>> {
    this.#build ??= await small;
    return new Promise((settle) => {
      this.#waiting.push({ request, lease: URL.createObjectURL(new Blob(["."])), hear, settle });
      this.#next();
    });
  }

  /** Asks the running call to stop, and ends it if it will not. */
  stop(): void {
    const call = this.#running;
    if (!call) return;
    call.stopping = true;
    URL.revokeObjectURL(call.lease);
    setTimeout(() => this.#running === call && !call.answered && this.halt(), GRACE_MS);
  }

  /** Ends every call at once. */
  halt(): void {
    if (!this.#running) return;
    const calls = [this.#running, ...this.#waiting.splice(0)];
    this.#retire();
    for (const call of calls) this.#finish(call, { problem: { message: "stopped" }, halted: true });
  }

  #next(): void {
    const call = this.#running ? undefined : this.#waiting.shift();
    if (call) this.#begin(call);
  }

  #begin(call: Call): void {
    const { request, lease } = (this.#running = call);
    const names =
      "words" in request ? request.words : "answers" in request ? [...request.answers, ...request.inputs] : [];
    if (this.#hired?.build !== this.#build) this.#retire();
    this.#hired ??= this.#hire(this.#build as Build);
    this.#hired.worker.postMessage({ request, files: filesNamed(names), lease }, {});
    if (this.#searches) setTimeout(() => this.#running === call && (this.#upgrade ??= this.#speedUp()), PATIENCE_MS);
  }

  /** Without the fast build the work still gets done, so a failed download is only tried again later. */
  async #speedUp(): Promise<void> {
    const fast = await load("fast").catch(() => (this.#upgrade = undefined));
    if (!fast) return;
    this.#build = fast;
    const call = this.#running;
    if (!call || call.answered || call.stopping) return;
    call.hear?.({ kind: "again" });
    this.#begin(call);
  }

  #hire(build: Build): { worker: Worker; build: Build } {
    const worker = new Worker(`${build.name}.js`, { type: "module" });
    const receive = (message: Message) => {
      const call = this.#running;
      if (!call || worker !== this.#hired?.worker) return;
      if (message.kind === "answer" || message.kind === "table") call.answered = true;
      if (message.kind !== "reply") return call.hear?.(message);
      if (message.spent) this.#retire();
      this.#finish(call, message.reply as Reply<never>);
      this.#next();
    };
    worker.addEventListener("message", ({ data }) => receive(data));
    worker.addEventListener("error", ({ message }) => {
      const problem = { message: `the solver could not start: ${message ?? `${build.name}.js was not loaded`}` };
      receive({ kind: "reply", reply: { problem }, spent: true });
    });
    worker.postMessage(build.module, {});
    return { worker, build };
  }

  #retire(): void {
    this.#hired?.worker.terminate();
    this.#hired = undefined;
  }

  #finish(call: Call, reply: Reply<never>): void {
    this.#running = undefined;
    URL.revokeObjectURL(call.lease);
    call.settle(reply);
  }
}

/** For what takes a moment: forms, questions, moves. */
export const clerk = new Engine({ searches: false });
/** For what may take long: solving, checking, advice. */
export const solver = new Engine({ searches: true });
