// Checking saved answers.

import { button, fill, h } from "./dom.ts";
import { problemNote } from "./problem.ts";
import { go, type Visit } from "./route.ts";
import { messageOf, keepFile } from "./files.ts";
import { resultPanel } from "./solve/result.ts";

/** Files that were dropped on another view, until this one is shown. */
const dropped: File[] = [];
let take: ((files: File[]) => void) | undefined;

export function checkFiles(files: File[]): void {
  if (take) return take(files);
  dropped.push(...files);
  go({ mode: "check", words: [] });
}

export async function showCheck({ main, left }: Visit): Promise<void> {
  const result = resultPanel(left);
  const error = h("div");
  const chosen = h("p", { class: "muted" });
  const chooser = h("input", { type: "file", multiple: true, hidden: true });

  async function check(files: File[]): Promise<void> {
    if (files.length === 0) return;
    fill(error);
    fill(chosen, files.map(({ name }) => name).join(", "));
    try {
      const names = await Promise.all(files.map(keepFile));
      if (left.aborted) return;
      const saved = names.filter((name) => /\.jsonl?$/i.test(name));
      const answers = saved.length > 0 ? saved : names;
      result.node.hidden = false;
      const problem = await result.run({
        ask: "check",
        answers,
        inputs: names.filter((name) => !answers.includes(name)),
        patient: false,
      });
      if (problem) fill(error, problemNote(problem));
    } catch (cause) {
      fill(error, problemNote({ message: messageOf(cause) }));
    }
    result.node.hidden = error.hasChildNodes();
  }

  take = check;
  left.addEventListener("abort", () => (take = undefined));
  chooser.addEventListener("change", () => {
    void check([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  result.node.hidden = true;
  const about =
    "The checker shares only the puzzle's rules with the solver. It replays what it can, and works out the rest by its own plain method.";
  const zone = h(
    "div",
    { class: "dropzone" },
    h(
      "p",
      {},
      "Drop an answer that was saved as JSON, here or on any page. If it names a large maze or word list, drop that with it.",
    ),
    button("Choose files…", () => chooser.click(), { class: "primary" }),
    chooser,
    chosen,
  );
  fill(
    main,
    h(
      "section",
      { class: "narrow" },
      h("h1", {}, "Check an answer"),
      h("p", { class: "statement" }, about),
      zone,
      error,
      result.node,
    ),
  );
  void check(dropped.splice(0));
}
