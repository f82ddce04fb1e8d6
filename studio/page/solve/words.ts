// Between argument words and what the fields of a form hold.

import { joined, split } from "../command.ts";
import type { Entry, Family, Field, Form, Verb } from "../engine/protocol.ts";
import { givenFiles } from "../files.ts";

export interface Filling {
  verb: Verb;
  /** Each field's words, by its id. A flag that is set has none. */
  values: Map<string, string[]>;
  /** Words that no field takes. The library will say what is wrong with them. */
  strays: string[];
}

const isOption = (word: string) => /^-\D/.test(word);
const takesSeveral = (field: Field) => field.repeats || field.arity > 1;

export function entryNamed(family: Family, name: string | undefined): Entry | undefined {
  return family.entries.find((entry) => entry.name === name);
}

/** Sorts the words that follow the family's name, with a book entry's own in place of its name. */
export function sorted(form: Form, given: string[], entry?: Entry): Filling {
  const own = entry && sorted(form, [...entry.args, ...(entry.text === null ? [] : ["--", entry.text.trimEnd()])]);
  const words = given.slice(entry ? 1 : 0);
  const named = form.hasVerbs ? form.verbs.find(({ name }) => name === words[0]) : undefined;
  if (named) words.shift();
  const verb = named ?? own?.verb ?? form.verbs[0];
  const values = new Map<string, string[]>();
  const positional: string[] = [];
  const strays: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, name, attached] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const field = verb.fields.find(({ option }) => option === name);
    if (word === "--") positional.push(...words.splice(0));
    else if (!field) (isOption(word) ? strays : positional).push(word);
    else {
      const taken =
        attached === undefined
          ? words.splice(0, Math.min(field.arity, [...words, "--"].findIndex(isOption)))
          : [attached];
      values.set(field.id, [...(field.repeats ? (values.get(field.id) ?? []) : []), ...taken]);
    }
  }
  for (const field of verb.fields.filter(({ id, option }) => option === null && !own?.values.has(id))) {
    if (positional.length > 0) values.set(field.id, positional.splice(0, field.arity));
  }
  return { verb, values: new Map([...(own?.values ?? []), ...values]), strays: [...strays, ...positional] };
}

/** The words after the family's name. A book entry goes by its name while all that it says holds. */
export function wordsOf(form: Form, { verb, values }: Filling, entry?: Entry): string[] {
  const own = entry && sorted(form, [entry.name], entry);
  const isKept = ({ id, option }: Field) => {
    return own?.values.has(id)
      ? String(own.values.get(id)) === String(values.get(id))
      : option !== null || !values.has(id);
  };
  const byName = entry && own?.verb === verb && verb.fields.every(isKept) ? entry.name : undefined;
  const positional: string[] = [];
  const options: string[] = [];
  for (const { id, option, arity } of verb.fields) {
    const words = values.get(id);
    if (!words || (byName && own?.values.has(id))) continue;
    if (option === null) positional.push(...words);
    else if (arity === 1)
      options.push(...words.flatMap((word) => (isOption(word) ? [`${option}=${word}`] : [option, word])));
    else options.push(option, ...words);
  }
  const opening = byName ? [byName] : form.hasVerbs ? [verb.name] : [];
  return positional.some(isOption)
    ? [...opening, ...options, "--", ...positional]
    : [...opening, ...positional, ...options];
}

export function textOf(field: Field, words: string[]): string {
  const [first = ""] = words;
  return takesSeveral(field) && !first.includes("\n") && !givenFiles.has(first) ? joined(words) : words.join(" ");
}

/** Several lines are one text, as a file would be; there, the indent may matter. */
export function wordsIn(field: Field, text: string): string[] {
  const line = text.trim();
  if (line.includes("\n")) return [text.trimEnd()];
  return takesSeveral(field) && !givenFiles.has(line) ? split(line) : [line].filter(Boolean);
}
