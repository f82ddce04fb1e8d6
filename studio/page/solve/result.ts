// The panel that shows a question, a run as it goes, and the answer with its check.

import { button, type Child, fill, h, prose } from "../dom.ts";
import { solver } from "../engine/client.ts";
import type { Check, News, Problem, Question, Request } from "../engine/protocol.ts";
import { givenFiles } from "../files.ts";
import { type Stage, stageOf } from "../stage.ts";
import { meter } from "./meter.ts";
import { badge, checkReport, typeset, worst } from "./report.ts";

type Run = Extract<Request, { ask: "solve" | "check" }>;

const JSON_FILE = "answer.json";
const SAVE_LABELS = new Map([
  ["answer.svg", "SVG"],
  [JSON_FILE, "JSON"],
  ["answer.html", "page"],
]);

function save(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const section = (title: string, ...children: Child[]) => h("section", {}, h("h3", {}, title), ...children);

export function resultPanel(left: AbortSignal) {
  let checking = false;
  const progress = meter(() => (checking ? solver.halt() : solver.stop()));
  const badges = h("div", { class: "badges" });
  const headline = h("h2", { id: "headline" });
  const top = h("div", { role: "status" }, badges, headline);
  const parts = {
    notices: h("div", { class: "notices" }),
    picture: h("div"),
    saves: h("div", { class: "saves" }),
    lines: h("pre", { class: "lines", tabindex: 0 }),
    words: h("div", { class: "explanation" }),
    check: h("div", { class: "check" }),
  };
  const node = h(
    "section",
    { class: "panel result", "aria-label": "Result", tabindex: -1 },
    top,
    progress.node,
    ...Object.values(parts),
  );
  const offered = new Map<string, Blob>();
  let stage: Stage | undefined;
  /** Counts what has been shown, so that the end of an abandoned run changes nothing. */
  let turn = 0;

  function clear(title: string): number {
    solver.halt();
    progress.end();
    draw(null);
    offered.clear();
    for (const part of [badges, ...Object.values(parts)]) fill(part);
    headline.textContent = title;
    checking = false;
    return ++turn;
  }

  function draw(page: string | null): void {
    stage?.pause();
    stage = page === null ? undefined : stageOf(page);
    fill(parts.picture, stage?.node);
  }

  function hear(news: News, request: Run): void {
    switch (news.kind) {
      case "progress":
        return progress.show(news.task, news.done, news.total);
      case "notice":
        return parts.notices.append(h("p", {}, ...prose(news.text)));
      case "line":
        return parts.lines.append(`${news.text}\n`);
      case "answer": {
        const words = typeset(news.text);
        headline.textContent = words.headline;
        // A saved answer's own verdict is only a claim.
        fill(badges, request.ask === "solve" && badge(news.verdict));
        fill(parts.words, words.body.length > 0 && section("Explanation", ...words.body));
        return draw(news.page);
      }
      case "table":
        headline.textContent = news.gaveUp ? "The answers so far" : "The answers";
        fill(badges, badge(news.gaveUp ? "gave-up" : "solved"));
        return draw(news.page);
      case "file": {
        const label = SAVE_LABELS.get(news.name);
        const name = label && request.ask === "solve" ? news.name.replace("answer", request.words[0] ?? "") : news.name;
        offered.set(news.name, news.contents);
        return parts.saves.append(button(`Save ${label ?? name}`, () => save(name, news.contents), { class: "small" }));
      }
      case "again":
        if (!checking) for (const part of [parts.notices, parts.lines]) fill(part);
        return;
      case "checking":
        checking = true;
        return progress.start("checking the answer");
    }
  }

  /** The same check again, for as long as it takes. */
  async function checkOn(request: Run): Promise<void> {
    const mine = turn;
    const json = offered.get(JSON_FILE);
    if (request.ask === "solve" && json) givenFiles.set(JSON_FILE, new Uint8Array(await json.arrayBuffer()));
    const files =
      request.ask === "check"
        ? request
        : { answers: [JSON_FILE], inputs: request.words.filter((word) => givenFiles.has(word)) };
    node.focus();
    const reply = await solver.ask(
      { ...files, ask: "check", patient: true },
      (news) => mine === turn && hear(news, request),
    );
    if (mine !== turn) return;
    progress.end();
    if ("ok" in reply) judge(request, reply.ok);
  }

  /** Without `checks`, the checker was stopped. */
  function judge(request: Run, checks?: Check[], why = "The check was stopped."): void {
    const standing = checks ? worst(checks) : "not-checked";
    badges.querySelector(".standing")?.remove();
    badges.append(h("span", { class: "standing" }, badge(standing)));
    const again =
      standing === "not-checked" && button("Check with no time limit", () => checkOn(request), { class: "small" });
    fill(parts.check, section("The checker's verdict", ...(checks ? checkReport(checks) : [h("p", {}, why)]), again));
    if (request.ask === "check") progress.node.after(parts.check);
  }

  /** Resolves to what is wrong with the input, if anything is. */
  async function run(request: Run): Promise<Problem | undefined> {
    const mine = clear(request.ask === "solve" ? "Solving…" : "Saved answers");
    progress.start("working");
    const { top: above } = node.getBoundingClientRect();
    if (above < 0 || above > innerHeight * 0.6) node.scrollIntoView();
    const reply = await solver.ask(request, (news) => mine === turn && hear(news, request));
    if (mine !== turn) return undefined;
    if (progress.node.contains(document.activeElement)) node.focus({ preventScroll: true });
    progress.end();
    if ("ok" in reply) {
      if (reply.ok.length > 0) judge(request, reply.ok);
    } else if (checking) {
      judge(request, undefined, reply.halted ? undefined : reply.problem.message);
    } else if (reply.halted) {
      fill(badges, badge("gave-up"));
      headline.textContent = "Stopped before there was an answer.";
    } else {
      wait();
      return reply.problem;
    }
    return undefined;
  }

  /** `stated` if the page already says in words what the puzzle is. */
  function question(asked: Question | null, stated: boolean): void {
    if (!asked) return void clear("Several puzzles, to be solved in turn.");
    const words = typeset(asked.text);
    clear(words.headline);
    draw(asked.page);
    const shown = words.body.filter((part) => !stage || (!stated && part.tagName === "P"));
    fill(parts.words, ...shown);
  }

  function wait(): void {
    clear("");
    fill(parts.words, h("p", { class: "placeholder" }, "The puzzle appears here once it can be read."));
  }

  left.addEventListener("abort", () => clear(""));
  return { node, question, wait, run };
}
