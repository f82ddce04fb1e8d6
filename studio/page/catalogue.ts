// The families and the book, which the build puts in, and the forms, each asked for once.

import { clerk } from "./engine/client.ts";
import type { Entry, Family, Form } from "./engine/protocol.ts";
import { sure } from "./problem.ts";

declare const CATALOGUE: Family[];
export const families = CATALOGUE;
const forms = new Map<string, Form>();

export function familyNamed(name = ""): Family {
  const family = families.find((known) => known.name === name);
  if (!family) throw new Error(`there is no family called \`${name}\``);
  return family;
}

export function entryNamed(family: Family, name: string | undefined): Entry | undefined {
  return family.entries.find((entry) => entry.name === name);
}

export async function formOf({ name }: Family): Promise<Form> {
  const form = forms.get(name) ?? sure(await clerk.ask({ ask: "form", family: name }));
  forms.set(name, form);
  return form;
}
