// What went wrong, as the page says it.

import { capitalised, h, prose } from "./dom.ts";
import type { Problem, Reply } from "./engine/protocol.ts";
import { forPage } from "./wording.ts";

export function sure<T>(reply: Reply<T>): T {
  if ("problem" in reply) throw new Error(reply.problem.message, { cause: reply.problem });
  return reply.ok;
}

export function problemOf(error: unknown): Problem {
  if (!(error instanceof Error)) return { message: String(error) };
  return (error.cause as Problem | undefined) ?? { message: error.message };
}

/** With the place in the input that it points at. `labels` are those of the fields, by name. */
export function problemNote(problem: Problem, labels?: Map<string, string>): HTMLElement {
  const { excerpt, line, offline } = problem;
  const [before, marked, after] = excerpt ?? [];
  const [message, help] = [problem.message, problem.help ?? ""].map((text) => forPage(text, labels));
  return h(
    "div",
    { class: offline ? "problem offline" : "problem", role: "alert" },
    h("p", {}, h("strong", {}, offline ? "No connection: " : "Error: "), ...prose(message)),
    excerpt && h("pre", {}, (line ?? 1) > 1 && `line ${line}: `, before, h("mark", {}, marked || " "), after),
    help && h("p", { class: "help" }, ...prose(capitalised(help))),
  );
}
