// A puzzle's form, beside its question or its answer.

import { entryNamed, families, familyNamed, formOf } from "../catalogue.ts";
import { commandBox } from "../command.ts";
import { button, capitalised, fill, h, labelled } from "../dom.ts";
import { clerk } from "../engine/client.ts";
import type { Family, Form } from "../engine/protocol.ts";
import { heading } from "../heading.ts";
import { go, remember, type Visit } from "../route.ts";
import { endPicker } from "./ends.ts";
import { fields } from "./form.ts";
import { resultPanel } from "./result.ts";
import { fieldsOf, sorted, wordsOf } from "./words.ts";

const PAUSE_IN_TYPING_MS = 400;

function exampleTitle(form: Form, words: string[]): string {
  const { question, values } = sorted(form, words.slice(1));
  return `${capitalised(question.name)}: ${[...values.values()].flat().join(", ")}`;
}

/** Lists of the families, and of this one's puzzles in the book and examples in the help. */
function pickers(family: Family, form: Form) {
  const option = (words: string[], label: string) => h("option", { value: JSON.stringify(words) }, label);
  const picker = (id: string, label: string, ...options: HTMLElement[]) => {
    const select = h("select", { id }, ...options);
    select.addEventListener("change", () => go({ mode: "puzzle", words: JSON.parse(select.value) }));
    return { select, node: labelled(label, select) };
  };
  const examples = form.examples.filter(([words]) => words.length > 2 || !entryNamed(family, words[1]));
  const kinds = picker("family", "Family", ...families.map(({ name }) => option([name], name)));
  const starts = picker(
    "start",
    "Start from",
    h("option", { value: "", hidden: true }, "Your own"),
    h(
      "optgroup",
      { label: "The book" },
      ...family.entries.map(({ name, title }) => option([family.name, name], title)),
    ),
    h(
      "optgroup",
      { label: "Examples" },
      ...examples.map(([words, comment]) => option(words, capitalised(comment) || exampleTitle(form, words))),
    ),
  );
  kinds.select.value = JSON.stringify([family.name]);
  const show = (words: string[]) => {
    starts.select.value = JSON.stringify(words);
    starts.select.selectedIndex = Math.max(0, starts.select.selectedIndex);
  };
  return { node: h("div", { class: "pickers" }, kinds.node, starts.node), show };
}

export async function showPuzzle({ main, left, mode, words: linked, moves: played = [] }: Visit): Promise<void> {
  const family = familyNamed(linked[0]);
  const form = await formOf(family);
  if (left.aborted) return;
  const examples = form.examples.map(([one]) => one);
  const isBlank = linked.length === 1 && mode === "puzzle" && !examples.some((one) => one.length === 1);
  const typed = examples.filter((one) => !entryNamed(family, one[1]));
  let words = (isBlank && typed[0]) || linked;
  const samples = typed.some((one) => String(one) === String(words)) ? typed : [];
  /** Those of the game that was left for this tab. */
  let moves = played;
  const entry = entryNamed(family, words[1]);

  const top = heading(family, "puzzle");
  const picks = pickers(family, form);
  const asked = fields(
    form,
    sorted(form, words.slice(1), entry),
    samples.map((one) => sorted(form, one.slice(1))),
  );
  const command = commandBox();
  const result = resultPanel(left, asked.labels);
  result.tools.append(endPicker(asked.named, result.node));
  const another = button("Make another", () => asked.named("seed")?.enter(""));
  const solveButton = h("button", { class: "primary", id: "solve" }, "Solve");
  const sheet = h(
    "form",
    { novalidate: true, "aria-label": "The puzzle" },
    asked.node,
    h("div", { class: "submit" }, solveButton, another),
  );
  let playable = false;
  let pause = 0;
  /** Counts edits and solves, so that a reply can tell that it is out of date. */
  let turn = 0;

  /** Links follow each keystroke. The address does not, since browsers ration its changes. */
  function publish(as: string, settled = true): void {
    const route = { mode: as, words, moves };
    top.show(route, playable);
    picks.show(words);
    command.show(words);
    another.hidden = !words.includes("--make") || !words.includes("--seed");
    if (settled) remember(route);
  }

  async function read() {
    const mine = ++turn;
    const lack = asked.lack();
    const reply = lack ? { problem: lack } : await clerk.ask({ ask: "read", words });
    if (left.aborted || mine !== turn) return undefined;
    if ("problem" in reply) return reply;
    playable = reply.ok.question?.playable ?? false;
    // What was dealt must be the same when it is solved, and for whoever gets the link.
    if (reply.ok.seed !== null) {
      asked.named("seed")?.enter(String(reply.ok.seed));
      clearTimeout(pause);
    }
    return reply;
  }

  async function state(): Promise<void> {
    const reply = await read();
    if (!reply) return;
    publish("puzzle");
    asked.complain("problem" in reply && !reply.problem.incomplete ? reply.problem : undefined);
    if ("ok" in reply) result.question(reply.ok.question, entry !== undefined && words.length === 2);
    else result.wait(reply.problem);
  }

  async function solve(): Promise<void> {
    clearTimeout(pause);
    const reply = await read();
    if (!reply) return;
    publish("ok" in reply ? "answer" : "puzzle");
    asked.complain("problem" in reply ? reply.problem : undefined, true);
    if ("problem" in reply) return result.wait(reply.problem);
    const outputs = fieldsOf(form, asked.filling().question).filter(({ kind }) => kind === "file-to-write");
    const problem = await result.run({ ask: "solve", words }, outputs);
    if (problem) asked.complain(problem, true);
  }

  sheet.addEventListener("input", () => {
    turn++;
    [words, moves] = [[family.name, ...wordsOf(form, asked.filling(), entry)], []];
    publish("puzzle", false);
    clearTimeout(pause);
    pause = window.setTimeout(state, PAUSE_IN_TYPING_MS);
  });
  sheet.addEventListener("submit", (event) => {
    event.preventDefault();
    void solve();
  });
  left.addEventListener("abort", () => clearTimeout(pause));

  publish(mode);
  const side = h("div", { class: "panel" }, picks.node, sheet, command.node);
  fill(main, top.node, h("div", { class: "bench" }, side, result.node));
  if (mode === "answer") void solve();
  else await state();
}
