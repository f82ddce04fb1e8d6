// The library's words and the checker's findings, set as a page.

import { capitalised, counted, h } from "../dom.ts";
import type { Check, Standing, Verdict } from "../engine/protocol.ts";
import { forPage } from "../wording.ts";

const MOST_REPORTS = 20;

/** Each has a sign and words as well as a colour. */
const BADGES: Record<Verdict | Standing, [tone: string, sign: string, label: string]> = {
  solved: ["good", "✓", "Solved"],
  impossible: ["plain", "⊘", "The answer is no"],
  "gave-up": ["warn", "…", "Gave up"],
  partial: ["warn", "…", "One part"],
  confirmed: ["good", "✓", "Confirmed by the checker"],
  "not-checked": ["warn", "?", "Not checked in full"],
  refuted: ["bad", "✗", "Refuted by the checker"],
};

export function badge(kind: Verdict | Standing): HTMLElement {
  const [tone, sign, label] = BADGES[kind];
  return h("span", { class: `badge ${tone}`, "data-badge": kind }, h("span", { "aria-hidden": true }, sign), label);
}

/** The first line is the headline. Indented lines are boards and tables, and the rest is prose. */
export function typeset(text: string, labels?: Map<string, string>): { headline: string; body: HTMLElement[] } {
  const [headline = "", ...lines] = text.split("\n");
  const parts = lines.join("\n").match(/^ .*(?:\n+ .*)*|^\S.*/gm) ?? [];
  const part = (one: string) =>
    one.startsWith(" ") ? h("pre", { tabindex: 0 }, one.replace(/^ {2}/gm, "")) : h("p", {}, forPage(one, labels));
  return { headline: forPage(headline, labels), body: parts.map(part) };
}

export function worst(checks: Check[]): Standing {
  const has = (standing: Standing) => checks.some((check) => check.standing === standing);
  return has("refuted") ? "refuted" : has("not-checked") ? "not-checked" : has("gave-up") ? "gave-up" : "confirmed";
}

function findings({ findings: all }: Check): HTMLElement {
  const row = ({ claim, judgement, reason }: Check["findings"][number]) => {
    const [tone, sign] = BADGES[judgement === "refuted" || judgement === "not-checked" ? judgement : "confirmed"];
    const said = h(
      "span",
      { class: tone },
      h("span", { "aria-hidden": true }, `${sign} `),
      judgement.replace("-", " "),
    );
    return h("li", {}, h("strong", {}, capitalised(claim)), said, h("span", {}, capitalised(forPage(reason))));
  };
  return h("ul", { class: "findings" }, ...all.map(row));
}

/** Of several answers, the worst come first. */
export function checkReport(checks: Check[]): HTMLElement[] {
  if (checks.length === 1) return checks.map(findings);
  const groups = (["refuted", "not-checked", "gave-up", "confirmed"] as const).map((standing) => {
    return { standing, members: [...checks.entries()].filter(([, check]) => check.standing === standing) };
  });
  const tallies = groups
    .filter(({ members }) => members.length > 0)
    .map(({ standing, members }) => {
      return `${members.length} ${standing.replace("-", " ")}`;
    });
  const reports = groups
    .flatMap(({ members }) => members)
    .slice(0, MOST_REPORTS)
    .map(([index, check]) => {
      const title = `Answer ${index + 1}, ${check.family} ${check.value}: ${check.standing.replace("-", " ")}`;
      return h("details", { open: check.standing === "refuted" }, h("summary", {}, title), findings(check));
    });
  const summary = h(
    "summary",
    {},
    checks.length > MOST_REPORTS ? `The first ${MOST_REPORTS}, the worst first` : "Each answer",
  );
  const each = h("details", { class: "each", open: worst(checks) !== "confirmed" }, summary, ...reports);
  return [h("p", {}, `${counted(checks.length, "answer")}: ${tallies.join(", ")}.`), each];
}
