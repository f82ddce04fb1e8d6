// A family's form, built from the description of its questions.

import { fill, h, prose } from "../dom.ts";
import type { Form, Problem, Verb } from "../engine/protocol.ts";
import { problemNote } from "../problem.ts";
import { control, type Control } from "./field.ts";
import { type Filling, sorted } from "./words.ts";

export function fields(form: Form, start: Filling) {
  const node = h("div", { class: "fields" });
  const loose = h("div");
  const list = h("div", { class: "fields" });
  let verb = start.verb;
  let controls: Control[] = [];

  function lay(next: Verb, values: Filling["values"]): void {
    verb = next;
    controls = verb.fields.map((field) => control(field, values.get(field.id)));
    const example = form.examples.map((words) => sorted(form, words.slice(1))).find((one) => one.verb === verb);
    const hasOptions = verb.fields.some(({ id, option }) => option !== null && values.has(id));
    const isChief = ({ field }: Control) => {
      return field.option === null || values.has(field.id) || (!hasOptions && example?.values.has(field.id));
    };
    const chief = controls
      .filter(isChief)
      .toSorted((a, b) => Number(b.field.option === null) - Number(a.field.option === null));
    const others = controls.filter((one) => !isChief(one)).map((one) => one.node);
    const notes = verb.notes.map((note) =>
      note.includes("\n") ? h("pre", { tabindex: 0 }, note) : h("p", {}, ...prose(note)),
    );
    fill(
      list,
      ...chief.map((one) => one.node),
      h(
        "details",
        { open: chief.length === 0 },
        h("summary", {}, "More options"),
        h("div", { class: "fields" }, ...others),
      ),
      notes.length > 0 && h("details", { class: "notes" }, h("summary", {}, "How to write it"), ...notes),
    );
  }

  function filling(): Filling {
    const values = new Map<string, string[]>();
    for (const { field, words } of controls) {
      const typed = words();
      if (typed) values.set(field.id, typed);
    }
    return { verb, values, strays: [] };
  }

  /** Shows a problem beside its field, or clears the last one. */
  function complain(problem?: Problem, focus = false): void {
    const culprit = controls.find(({ field }) => field.id === problem?.field);
    for (const one of controls) one.complain(one === culprit ? problem : undefined);
    fill(loose, problem && !culprit && problemNote(problem));
    culprit?.node.closest("details")?.setAttribute("open", "");
    if (focus) culprit?.input.focus();
  }

  if (form.hasVerbs) {
    const options = form.verbs.map((one) => h("option", { selected: one === verb }, `${one.name}: ${one.about}`));
    const select = h("select", { id: "verb" }, ...options);
    select.addEventListener("input", () => lay(form.verbs[select.selectedIndex] ?? verb, filling().values));
    node.append(h("div", { class: "field" }, h("label", { for: "verb" }, "Task"), select));
  }
  node.append(list, loose);
  lay(verb, start.values);
  return { node, filling, complain };
}
