// Between argument words and what the fields of a form hold.

import type { Entry, Field, Form, Question } from "../engine/protocol.ts";

export interface Filling {
  question: Question;
  /** Each field's words, by its name. A flag that is set has none. */
  values: Map<string, string[]>;
}

const isOption = (word: string) => /^-\D/.test(word);

/** Those that a person fills in. The flag that asks the question is not one. */
export function fieldsOf(form: Form, { name }: Question): Field[] {
  return form.fields.filter((field) => field.questions.includes(name) && (field.name !== name || field.arity > 0));
}

/** Sorts the words that follow the family's name, with a book entry's own in place of its name. */
export function sorted(form: Form, given: string[], entry?: Entry): Filling {
  const own = entry && sorted(form, [...entry.args, ...(entry.text === null ? [] : ["--", entry.text.trimEnd()])]);
  const words = given.slice(entry ? 1 : 0);
  let question = form.questions.find(({ name, is_verb }) => is_verb && name === words[0]);
  if (question) words.shift();
  const verb = [question ?? own?.question ?? form.questions[0]].find(({ is_verb }) => is_verb);
  const fields = form.fields.filter(({ questions }) => !verb || questions.includes(verb.name));
  const values = new Map<string, string[]>();
  const positional: string[] = [];

  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, name, attached] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const field = fields.find((one) => !one.is_positional && [one.name, ...one.aliases].includes(name));
    if (word === "--") positional.push(...words.splice(0));
    else if (field) {
      const taken = attached ?? words.splice(0, Math.min(field.arity, [...words, "--"].findIndex(isOption)));
      values.set(field.name, (field.repeats ? (values.get(field.name) ?? []) : []).concat(taken));
      question ??= verb ?? form.questions.find((one) => one.name === field.name);
    } else if (!isOption(word)) positional.push(word);
  }
  for (const field of fields.filter(({ name, is_positional }) => is_positional && !own?.values.has(name))) {
    if (positional.length > 0) values.set(field.name, positional.splice(0, field.arity));
  }
  return {
    question: question ?? own?.question ?? form.questions[0],
    values: new Map([...(own?.values ?? []), ...values]),
  };
}

/** The words after the family's name. A book entry goes by its name while all that it says holds. */
export function wordsOf(form: Form, { question, values }: Filling, entry?: Entry): string[] {
  const [own, fields] = [entry && sorted(form, [entry.name], entry), fieldsOf(form, question)];
  const isKept = ({ name, is_positional }: Field) =>
    own?.values.has(name)
      ? String(own.values.get(name)) === String(values.get(name))
      : !is_positional || !values.has(name);
  const isFlagged = !question.is_verb && form.fields.some(({ name, arity }) => name === question.name && arity === 0);
  const isLike = own && (own.question === question || (isFlagged && own.question === form.questions[0]));
  const byName = entry && own && isLike && fieldsOf(form, own.question).every(isKept) ? entry.name : undefined;
  // Where counting is the usual question, it needs no flag.
  const isUsual = byName ? own?.question === question : question === form.questions[0] && question.name === "count";
  const positional: string[] = [];
  const options = isFlagged && !isUsual ? [`--${question.name}`] : [];
  for (const { name, is_positional, arity } of fields) {
    const [words, option] = [values.get(name), `--${name}`];
    if (!words || (byName && own?.values.has(name))) continue;
    if (is_positional) positional.push(...words);
    else if (arity === 1)
      options.push(...words.flatMap((word) => (isOption(word) ? [`${option}=${word}`] : [option, word])));
    else options.push(option, ...words);
  }
  const opening = byName ? [byName] : question.is_verb ? [question.name] : [];
  return positional.some(isOption)
    ? [...opening, ...options, "--", ...positional]
    : [...opening, ...positional, ...options];
}

/** An option that may be given again takes a value on each line. */
export const takesLines = (field: Field) => !field.is_positional && (field.repeats || field.arity > 2);

/** Rows of one length, of which some cell is empty or a number. */
const isBoard = (word: string) =>
  /[.#]|\d \d/.test(word) && new Set(word.split("/").map(({ length }) => length)).size === 1;

export function textOf(field: Field, words: string[]): string {
  if (field.kind === "grid" && words.length === 1 && isBoard(words[0])) return words[0].replaceAll("/", "\n");
  return words.join(takesLines(field) || (field.kind === "text" && field.or_file) ? "\n" : " ");
}

/** A field is one word, spaces and all. Several lines are read as a file is; there, the indent may matter. */
export function wordsIn(field: Field, text: string): string[] {
  const line = text.trim();
  if (takesLines(field)) return line.split(/\s*\n\s*/).filter(Boolean);
  // The same to the library, and plainer in the command.
  if (field.kind === "list" && field.arity > 1 && /^\d[\d ]*$/.test(line)) return line.split(/ +/);
  return line.includes("\n") ? [text.trimEnd()] : [line].filter(Boolean);
}
