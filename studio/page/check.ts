// Checking saved answers.

import { button, fill, h } from "./dom.ts";
import { problemNote, problemOf } from "./problem.ts";
import { go, remember, type Visit } from "./route.ts";
import { keepFile } from "./files.ts";
import { resultPanel } from "./solve/result.ts";

/** Files that were dropped on another view, until this one is shown. */
const dropped: File[] = [];
let take: ((files: File[]) => void) | undefined;

export function checkFiles(files: File[]): void {
  if (take) return take(files);
  dropped.push(...files);
  go({ mode: "check", words: [] });
}

export async function showCheck({ main, left, words }: Visit): Promise<void> {
  const result = resultPanel(left);
  const error = h("div");
  const chosen = h("p", { class: "muted" });
  const chooser = h("input", { type: "file", multiple: true, hidden: true });

  async function judge(names: string[]): Promise<void> {
    fill(error);
    fill(chosen, names.join(", "));
    remember({ mode: "check", words: names });
    const saved = names.filter((name) => /\.jsonl?$/i.test(name));
    const answers = saved.length > 0 ? saved : names;
    result.node.hidden = false;
    const inputs = names.filter((name) => !answers.includes(name));
    const problem = await result.run({ ask: "check", answers, inputs, patient: false });
    if (problem) fill(error, problemNote(problem), problem.offline && button("Try again", () => judge(names)));
    result.node.hidden = error.hasChildNodes();
  }

  async function check(files: File[]): Promise<void> {
    const names = await Promise.all(files.map(keepFile)).catch((cause) => fill(error, problemNote(problemOf(cause))));
    if (names?.length && !left.aborted) await judge(names);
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
  void (words.length > 0 ? judge(words) : check(dropped.splice(0)));
}
