// One argument of a family, as a labelled control.

import { button, fill, h, prose, select, set } from "../dom.ts";
import type { Field, Problem } from "../engine/protocol.ts";
import { problemNote, problemOf } from "../problem.ts";
import { droppedFiles, keepFile } from "../files.ts";
import { takesLines, textOf, wordsIn } from "./words.ts";

const MOST_ROWS = 16;

export interface Control {
  field: Field;
  node: HTMLElement;
  input: HTMLElement;
  /** Undefined while it is empty, or not ticked. */
  words: () => string[] | undefined;
  /** As if it had been typed. */
  enter: (text: string) => void;
  complain: (problem?: Problem, labels?: Map<string, string>) => void;
}

function textArea(id: string, text: string): HTMLTextAreaElement {
  const area = h("textarea", { id }, text);
  const fit = () => {
    const rows = area.value.split("\n").length;
    set(area, { rows: Math.min(MOST_ROWS, rows), wrap: rows > 1 ? "off" : "soft" });
  };
  area.addEventListener("input", fit);
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    area.form?.requestSubmit();
  });
  fit();
  return area;
}

/** A field that takes two values has a box for each. */
function inputsFor(field: Field, id: string, words: string[] | undefined) {
  if (field.arity === 0) return [h("input", { id, type: "checkbox", checked: words !== undefined })];
  const text = textOf(field, words ?? []);
  if (field.choices.length > 0) {
    const names = [...new Set(["", ...field.choices, text])];
    return [
      select(
        id,
        names.map((name) => [name, name || `(${field.default ?? "none"})`]),
        text,
      ),
    ];
  }
  const box = (own: string, value = "") => h("input", { id: own, type: "text", value });
  const isPair = field.arity === 2;
  const isArea = text.includes("\n") || field.or_file || takesLines(field);
  const inputs = isPair
    ? [box(id, words?.[0]), box(`${id}-2`, words?.[1])]
    : [isArea ? textArea(id, text) : box(id, text)];
  for (const [index, input] of inputs.entries()) {
    const example = isPair ? field.example.split(" ")[index] : field.example;
    const label = index > 0 ? `${field.label}, second part` : undefined;
    set(input, { placeholder: field.default ?? `such as ${example}`, "aria-label": label });
    set(input, { spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  }
  return inputs;
}

function helpOf(field: Field): string {
  const help = takesLines(field)
    ? `${field.help.replace(/; (may be repeated|repeat it.*)$/, "")}. One on each line`
    : field.help;
  // Its box shows the default, where another's shows the example.
  return field.default && field.choices.length === 0 ? `${help}. Example: \`${field.example}\`` : help;
}

/** `replaced` is told when a whole puzzle has come in at once, as a file or as pasted lines. */
export function control(field: Field, words: string[] | undefined, replaced: () => void): Control {
  const id = `field-${field.name}`;
  const inputs = inputsFor(field, id, words);
  const [input] = inputs;
  const error = h("div", { id: `${id}-error` });
  const help = h("p", { id: `${id}-help`, class: "help" }, ...prose(helpOf(field)));
  set(input, { "aria-describedby": `${error.id} ${help.id}` });
  const label = h("label", { for: id }, field.label);
  const isFlag = field.arity === 0;
  const top = h("div", { class: "row" }, isFlag && input, label);
  const boxes = !isFlag && h("div", { class: "row" }, ...inputs);
  const node = h("div", { class: isFlag ? "field flag" : "field" }, top, boxes, error, help);

  function complain(problem?: Problem, labels?: Map<string, string>): void {
    set(input, { "aria-invalid": problem !== undefined });
    fill(error, problem && problemNote(problem, labels));
  }

  function enter(text: string): void {
    for (const one of inputs) one.value = one === input ? text : "";
    if (isFlag) (input as HTMLInputElement).checked = text !== "";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  input.addEventListener("beforeinput", (event) => (event as InputEvent).data?.trim().includes("\n") && replaced());

  async function attach(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const name = await keepFile(file);
      replaced();
      enter(name);
    } catch (cause) {
      complain(problemOf(cause));
    }
  }

  if (field.or_file || field.kind === "file-to-read") {
    const chooser = h("input", { type: "file", hidden: true });
    chooser.addEventListener("change", () => attach(chooser.files?.[0]).then(() => (chooser.value = "")));
    top.append(
      chooser,
      button("Open a file…", () => chooser.click(), { class: "link", "aria-label": `Open a file for ${field.label}` }),
    );
    node.addEventListener("drop", (event) => {
      const [file] = droppedFiles(event);
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      void attach(file);
    });
  }

  function read(): string[] | undefined {
    if (isFlag) return (input as HTMLInputElement).checked ? [] : undefined;
    if (inputs.length > 1)
      return inputs.some(({ value }) => value) ? inputs.map(({ value }) => value.trim()) : undefined;
    // Words that came from a link or the book stay exactly as they are until they are edited.
    const typed = words && input.value === textOf(field, words) ? words : wordsIn(field, input.value);
    return typed.length > 0 ? typed : undefined;
  }
  return { field, node, input, words: read, enter, complain };
}
