// One argument of a family, as a labelled control.

import { button, fill, h, prose, set } from "../dom.ts";
import type { Field, Problem } from "../engine/protocol.ts";
import { problemNote } from "../problem.ts";
import { droppedFiles, messageOf, keepFile } from "../files.ts";
import { textOf, wordsIn } from "./words.ts";

const MOST_ROWS = 16;

export interface Control {
  field: Field;
  node: HTMLElement;
  input: HTMLElement;
  /** Undefined while it is empty, or not ticked. */
  words: () => string[] | undefined;
  complain: (problem?: Problem) => void;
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

function inputFor(field: Field, id: string, words: string[] | undefined) {
  if (field.arity === 0) return h("input", { id, type: "checkbox", checked: words !== undefined });
  const text = textOf(field, words ?? []);
  if (field.choices.length > 0) {
    const options = [...new Set(["", ...field.choices, text])].map((name) => {
      return h("option", { value: name, selected: name === text }, name || `(${field.default ?? "none"})`);
    });
    return h("select", { id }, ...options);
  }
  const isText = text.includes("\n") || field.orFile;
  const input = isText ? textArea(id, text) : h("input", { id, type: "text", value: text });
  set(input, {
    placeholder: field.default ?? `such as ${field.example}`,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  return input;
}

export function control(field: Field, words: string[] | undefined): Control {
  const id = `field-${field.id}`;
  const input = inputFor(field, id, words);
  const error = h("div", { id: `${id}-error` });
  const help = h("p", { id: `${id}-help`, class: "help" }, ...prose(field.help));
  set(input, { "aria-describedby": `${error.id} ${help.id}` });
  const label = h("label", { for: id }, field.label);
  const isFlag = field.arity === 0;
  const top = h("div", { class: "row" }, isFlag && input, label);
  const node = h("div", { class: isFlag ? "field flag" : "field" }, top, !isFlag && input, error, help);

  function complain(problem?: Problem): void {
    set(input, { "aria-invalid": problem !== undefined });
    fill(error, problem && problemNote(problem));
  }

  async function attach(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      input.value = await keepFile(file);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    } catch (cause) {
      complain({ message: messageOf(cause) });
    }
  }

  if (field.orFile || field.kind === "file-to-read") {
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
    // Words that came from a link or the book stay exactly as they are until they are edited.
    const typed = words && input.value === textOf(field, words) ? words : wordsIn(field, input.value);
    return typed.length > 0 ? typed : undefined;
  }
  return { field, node, input, words: read, complain };
}
