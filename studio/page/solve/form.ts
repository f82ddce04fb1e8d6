// A family's form: its questions, and the fields of the one that is chosen.

import { capitalised, fill, h, labelled, prose, select } from "../dom.ts";
import type { Form, Problem, Question } from "../engine/protocol.ts";
import { problemNote } from "../problem.ts";
import { control, type Control } from "./field.ts";
import { fieldsOf, type Filling, sorted } from "./words.ts";

/** A person rarely wants these. */
const ADVANCED = ["each", "csv", "bfile", "seed", "time-limit"];
/** So many fields are shown without being asked for. Of more, only those that the examples use. */
const FEW = 5;

/** Until something is typed, a question that is chosen comes with its own among `samples`. */
export function fields(form: Form, start: Filling, samples: Filling[]) {
  const loose = h("div");
  const list = h("div", { class: "fields" });
  const labels = new Map(form.fields.map(({ name, label }) => [name, label]));
  /** What the fields of the other questions held. */
  let held = new Map(start.values);
  /** The fields that the person has set, which belong to no example. */
  const touched = new Set<string>();
  let question = start.question;
  let controls: Control[] = [];
  const named = (name?: string | null) => controls.find(({ field }) => field.name === name);

  /** A puzzle that comes whole must not be overridden by what went with the last one. */
  function forgetExample(): void {
    for (const name of held.keys()) if (!touched.has(name) && !named(name)) held.delete(name);
    for (const one of controls) {
      if (!one.field.is_positional && !touched.has(one.field.name) && one.words()) {
        one.enter("");
        touched.delete(one.field.name);
      }
    }
  }

  function lay(next: Question): void {
    question = next;
    const own = fieldsOf(form, question).filter(({ kind }) => kind !== "file-to-write");
    controls = own.map((field) => control(field, held.get(field.name), () => field.is_positional && forgetExample()));
    for (const { node, field } of controls) node.addEventListener("input", () => touched.add(field.name));
    const examples = form.examples
      .map(([words]) => sorted(form, words.slice(1)))
      .filter((one) => one.question === question);
    const areFew = own.filter(({ name }) => !ADVANCED.includes(name)).length <= FEW;
    const rank = ({ field: { name, is_positional } }: Control) => {
      const isUsual = !ADVANCED.includes(name) && (areFew || examples.some(({ values }) => values.has(name)));
      return [is_positional, name === question.name, held.has(name) || isUsual, true].indexOf(true);
    };
    const [chief, others] = [true, false].map((isChief) => controls.filter((one) => rank(one) < 3 === isChief));
    const notes = form.notes.map((note) =>
      note.includes("\n") ? h("pre", { tabindex: 0 }, note) : h("p", {}, ...prose(note)),
    );
    fill(
      list,
      ...chief.toSorted((a, b) => rank(a) - rank(b)).map((one) => one.node),
      h(
        "details",
        {},
        h("summary", {}, "More options"),
        h("div", { class: "fields" }, ...others.map((one) => one.node)),
      ),
      notes.length > 0 && h("details", { class: "notes" }, h("summary", {}, "How to write it"), ...notes),
    );
  }

  function filling(): Filling {
    for (const { field, words } of controls) {
      const typed = words();
      if (typed) held.set(field.name, typed);
      else held.delete(field.name);
    }
    return { question, values: new Map([...held].filter(([name]) => named(name))) };
  }

  /** Without a value in the question's own field, the words would ask another. */
  function lack(): Problem | undefined {
    const asker = named(question.name);
    const isNeeded = asker && !asker.words() && !asker.field.default && !named("each")?.words();
    return isNeeded ? { message: "this needs a value", field: question.name, incomplete: true } : undefined;
  }

  /** Shows a problem beside its field, or clears the last one. */
  function complain(problem?: Problem, focus = false): void {
    const culprit = named(problem?.field);
    for (const one of controls) one.complain(one === culprit ? problem : undefined, labels);
    fill(loose, problem && !culprit && problemNote(problem, labels));
    culprit?.node.closest("details")?.setAttribute("open", "");
    if (focus) culprit?.input.focus();
  }

  const titles = form.questions.map(({ name, about }): [string, string] => [
    name,
    about.startsWith(capitalised(name)) ? about : `${capitalised(name)}: ${about}`,
  ]);
  const chooser = select("question", titles, question.name);
  chooser.addEventListener("input", () => {
    filling();
    const next = form.questions[chooser.selectedIndex];
    const sample = touched.size === 0 && samples.find((one) => one.question === next);
    if (sample) held = new Map(sample.values);
    lay(next);
  });
  lay(question);
  const node = h("div", { class: "fields" }, titles.length > 1 && labelled("Question", chooser), list, loose);
  return { node, labels, named, filling, lack, complain };
}
