// The page's end of its workers. Each family has an engine, which is downloaded when it is first needed.

import { filesNamed, lostFile } from "../files.ts";
import { type Message, type News, OFFLINE, type Replies, type Reply, type Request } from "./protocol.ts";

/** How long a solver gets to stop cleanly, with the best so far. */
const GRACE_MS = 3000;

/** Those that have come, or are on their way. One that fails is forgotten. */
const modules = new Map<string, Promise<WebAssembly.Module | undefined>>();

function moduleOf(family: string): Promise<WebAssembly.Module | undefined> {
  // An error page or a sign-in page does not compile.
  const load = async () => WebAssembly.compile(await (await fetch(`engines/${family}.wasm`)).arrayBuffer());
  const module = modules.get(family) ?? load().catch(() => void modules.delete(family));
  modules.set(family, module);
  return module;
}

interface Call {
  request: Request;
  lease: string;
  hear: ((news: News) => void) | undefined;
  settle: (reply: Reply<never>) => void;
  answered?: true;
}

/** One worker at a time, which takes its calls in turn. */
class Engine {
  #hired: { worker: Worker; family: string } | undefined;
  #running: Call | undefined;
  #waiting: Call[] = [];

  ask<R extends Request>(request: R, hear?: (news: News) => void): Promise<Reply<Replies[R["ask"]]>> {
    return new Promise((settle) => {
      this.#waiting.push({ request, lease: URL.createObjectURL(new Blob(["."])), hear, settle });
      void this.#next();
    });
  }

  /** Asks the running call to stop, and ends it if it will not. */
  stop(): void {
    const call = this.#running;
    if (!call) return;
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

  async #next(): Promise<void> {
    const call = this.#running ? undefined : this.#waiting.shift();
    if (!call) return;
    const { request, lease } = (this.#running = call);
    const family = "family" in request ? request.family : request.words[0];
    const names =
      "words" in request ? request.words : "answers" in request ? [...request.answers, ...request.inputs] : [];
    const module = await moduleOf(family);
    if (this.#running !== call) return;
    const lost = lostFile(names);
    if (!module || lost) return this.#finish(call, { problem: lost ?? OFFLINE });
    if (this.#hired?.family !== family) this.#retire();
    this.#hired ??= { worker: this.#hire(family, module), family };
    this.#hired.worker.postMessage({ request, files: filesNamed(names), lease }, {});
  }

  #hire(family: string, module: WebAssembly.Module): Worker {
    const worker = new Worker(`engines/${family}.js`, { type: "module" });
    const receive = (message: Message) => {
      if (worker !== this.#hired?.worker) return;
      const call = this.#running;
      if (message.kind === "reply" && message.spent) this.#retire();
      if (!call) return;
      if (message.kind === "answer" || message.kind === "table") call.answered = true;
      if (message.kind === "reply") this.#finish(call, message.reply as Reply<never>);
      else call.hear?.(message);
    };
    worker.addEventListener("message", ({ data }) => receive(data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      // A script that did not come has no message, and a page in its place is no script.
      const hasRun = event.message && !event.message.includes("SyntaxError");
      const problem = hasRun ? { message: `the solver could not start: ${event.message}` } : OFFLINE;
      receive({ kind: "reply", reply: { problem }, spent: true });
    });
    worker.postMessage(module, {});
    return worker;
  }

  #retire(): void {
    this.#hired?.worker.terminate();
    this.#hired = undefined;
  }

  #finish(call: Call, reply: Reply<never>): void {
    this.#running = undefined;
    URL.revokeObjectURL(call.lease);
    call.settle(reply);
    void this.#next();
  }
}

/** For what takes a moment: forms, questions, moves. */
export const clerk = new Engine();
/** For what may take long: solving, checking, dealing, advice. */
export const solver = new Engine();
