// The panel that shows a question, a run as it goes, and the answer with its check.

import { button, type Child, fill, h, prose } from "../dom.ts";
import { solver } from "../engine/client.ts";
import type { Check, Field, News, Problem, Statement } from "../engine/protocol.ts";
import { download, givenFiles } from "../files.ts";
import { problemNote } from "../problem.ts";
import { type Stage, stageOf } from "../stage.ts";
import { forPage } from "../wording.ts";
import { checkSaved, type Saved } from "./checking.ts";
import { meter } from "./meter.ts";
import { badge, checkReport, typeset, worst } from "./report.ts";

type Run = { ask: "solve"; words: string[] } | Saved;

const JSON_FILE = "answer.json";
const SAVE_LABELS = new Map([
  ["answer.svg", "SVG"],
  [JSON_FILE, "JSON"],
  ["answer.html", "page"],
]);

const section = (title: string, ...children: Child[]) => h("section", {}, h("h3", {}, title), ...children);

/** `labels` are those of the form's fields, by name. */
export function resultPanel(left: AbortSignal, labels?: Map<string, string>) {
  let checking = false;
  const progress = meter(() => (checking ? solver.halt() : solver.stop()));
  const badges = h("div", { class: "badges" });
  const headline = h("h2", { id: "headline" });
  const top = h("div", { role: "status" }, badges, headline);
  const tools = h("div", { class: "tools" });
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
    tools,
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
    stage = page === null ? undefined : stageOf(page, headline.textContent ?? "");
    fill(parts.picture, stage?.node);
  }

  function hear(news: News, request: Run): void {
    switch (news.kind) {
      case "progress":
        return progress.show(news.task, news.done, news.total);
      case "notice":
        return parts.notices.append(h("p", {}, ...prose(forPage(news.text, labels))));
      case "line":
        return parts.lines.append(`${news.text}\n`);
      case "answer": {
        const words = typeset(news.text, labels);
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
        const name = request.ask === "solve" ? news.name.replace("answer", request.words[0]) : news.name;
        offered.set(news.name, news.contents);
        const label = `Save ${SAVE_LABELS.get(news.name)}`;
        return parts.saves.append(button(label, () => download(name, news.contents), { class: "small" }));
      }
      case "checking":
        checking = true;
        return progress.start("checking the answer");
    }
  }

  /** The engine makes such a file only when it is wanted. The example of its field names it. */
  function offerOutput({ name, label, example }: Field, words: string[]): void {
    async function save(): Promise<void> {
      // After `--`, no word is an option.
      const asked = words.toSpliced(
        words.includes("--") ? words.indexOf("--") : words.length,
        0,
        `--${name}=${example}`,
      );
      const reply = await solver.ask(
        { ask: "save", words: asked },
        (news) => news.kind === "file" && download(news.name, news.contents),
      );
      if ("problem" in reply && !reply.halted) fill(parts.notices, problemNote(reply.problem, labels));
    }
    parts.saves.append(button(`Save ${label.toLowerCase()}`, save, { class: "small" }));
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
    const reply = await checkSaved(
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
    // A run that gave up has its own badge, and no answer to judge.
    if (standing === "gave-up" && request.ask === "solve") return fill(parts.check);
    badges.append(h("span", { class: "standing" }, badge(standing)));
    const again =
      standing === "not-checked" && button("Check with no time limit", () => checkOn(request), { class: "small" });
    fill(parts.check, section("The checker's verdict", ...(checks ? checkReport(checks) : [h("p", {}, why)]), again));
    if (request.ask === "check") progress.node.after(parts.check);
  }

  /** Resolves to what is wrong with the input, if anything is. */
  async function run(request: Run, outputs: Field[] = []): Promise<Problem | undefined> {
    const mine = clear(request.ask === "solve" ? "Solving…" : "Saved answers");
    progress.start("working");
    const { top: above } = node.getBoundingClientRect();
    if (above < 0 || above > innerHeight * 0.6) node.scrollIntoView();
    const listen = (news: News) => mine === turn && hear(news, request);
    const reply = await (request.ask === "solve" ? solver.ask(request, listen) : checkSaved(request, listen));
    if (mine !== turn) return undefined;
    if (progress.node.contains(document.activeElement)) node.focus({ preventScroll: true });
    progress.end();
    if (request.ask === "solve" && offered.has("answer.html"))
      for (const field of outputs) offerOutput(field, request.words);
    if ("ok" in reply) {
      if (reply.ok.length > 0) judge(request, reply.ok);
    } else if (checking && !reply.problem.offline) {
      judge(request, undefined, reply.halted ? undefined : reply.problem.message);
    } else if (reply.halted) {
      fill(badges, badge("gave-up"));
      headline.textContent = "Stopped before there was an answer.";
    } else {
      wait(reply.problem);
      return reply.problem;
    }
    return undefined;
  }

  /** `stated` if the page already says in words what the puzzle is. */
  function question(asked: Statement | null, stated: boolean): void {
    if (!asked) return void clear("Several puzzles, to be solved in turn.");
    const words = typeset(asked.text, labels);
    clear(words.headline);
    draw(asked.page);
    const shown = words.body.filter((part) => !stage || (!stated && part.tagName === "P"));
    fill(parts.words, ...shown);
  }

  function wait({ page, offline }: Problem): void {
    clear("");
    const note = offline ? "Press Solve to try again." : "The puzzle appears here once it can be read.";
    if (page) draw(page);
    else fill(parts.words, h("p", { class: "placeholder" }, note));
  }

  left.addEventListener("abort", () => clear(""));
  return { node, tools, question, wait, run };
}
