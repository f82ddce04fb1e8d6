// Checking saved answers, which may be of several families, each with its own engine.

import { families } from "../catalogue.ts";
import { solver } from "../engine/client.ts";
import type { Check, News, Reply } from "../engine/protocol.ts";
import { givenFiles } from "../files.ts";

export interface Saved {
  ask: "check";
  answers: string[];
  inputs: string[];
  patient: boolean;
}

const isKnown = (name: string) => families.some((family) => family.name === name);

/** Any engine can tell whose the answers are. A good guess only spares a download. */
function likelyFamily([first]: string[]): string {
  const opening = new TextDecoder().decode(givenFiles.get(first)?.subarray(0, 200));
  return [/"family": *"(\w+)"/.exec(opening)?.[1] ?? ""].find(isKnown) ?? "socks";
}

export async function checkSaved(request: Saved, hear: (news: News) => void): Promise<Reply<Check[]>> {
  let checks: (Check | string)[] = [];
  for (let family: string | undefined = likelyFamily(request.answers); family;) {
    if (!isKnown(family)) return { problem: { message: `this release has no family \`${family}\`` } };
    const reply = await solver.ask({ ...request, family }, hear);
    if ("problem" in reply) return reply;
    checks = reply.ok.map((own, index) => (typeof own === "string" ? (checks[index] ?? own) : own));
    family = checks.find((one) => typeof one === "string");
  }
  return { ok: checks as Check[] };
}
