// Worksheets: deal some puzzles, swap any of them, and print the sheet and its key.

import { families, familyNamed } from "./catalogue.ts";
import { button, capitalised, enable, fill, h, labelled, select } from "./dom.ts";
import { solver } from "./engine/client.ts";
import type { Replies } from "./engine/protocol.ts";
import { download } from "./files.ts";
import { LEVELS } from "./play/dealing.ts";
import { problemNote, problemOf, sure } from "./problem.ts";
import { remember, type Visit } from "./route.ts";

const MOST_PUZZLES = 60;
/** Each is a family, and its options for dealing. */
const SORTS = [
  ...families.filter(({ deals }) => deals).map(({ name }) => ({ label: capitalised(name), sort: name })),
  { label: "Rush Hour", sort: "blocks --rush" },
];
const LEVEL_NAMES = LEVELS.map(([level]) => level);

type Card = { sort: string; level: string; words: string[] } & Replies["set"];

async function cardOf(sort: string, level: string, words: string[]): Promise<Card> {
  familyNamed(words[0]);
  return { sort, level, words, ...sure(await solver.ask({ ask: "set", words })) };
}

/** As many as can be found that are none of `others`. */
async function deal(sort: string, level: string, count: number, others: Card[]): Promise<Card[]> {
  const found: Card[] = [];
  for (let tries = 5; tries > 0 && found.length < count; tries--) {
    const asked = [...sort.split(" "), "-n", String(count - found.length), "--level", level];
    const { puzzles, shortfall } = sure(await solver.ask({ ask: "deal", words: asked }));
    const fresh = puzzles.filter(
      (words) => ![...others, ...found].some((card) => String(card.words) === String(words)),
    );
    for (const words of fresh) found.push(await cardOf(sort, level, words));
    if (shortfall) break;
  }
  return found;
}

function print(page: string): void {
  document.querySelector("iframe.unseen")?.remove();
  const frame = h("iframe", { class: "unseen", title: "The pages to print", srcdoc: page, tabindex: -1 });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

function controls(settings: Record<string, string>) {
  const chosen = (settings.sorts ?? "jugs;maze").split(";");
  const numbers = (values: number[]) => values.map((value): [string, string] => [String(value), String(value)]);
  return {
    sorts: SORTS.map(({ sort }) => h("input", { type: "checkbox", value: sort, checked: chosen.includes(sort) })),
    level: select("level", [["", "Some of each"], ...LEVELS], settings.level ?? "easy"),
    count: h("input", {
      id: "number",
      type: "number",
      min: 1,
      max: MOST_PUZZLES,
      required: true,
      value: settings.count ?? 8,
    }),
    title: h("input", { id: "title", type: "text", value: settings.title ?? "Puzzles" }),
    perPage: select("per-page", numbers([1, 2, 4, 6, 9, 12]), settings.perPage ?? "4"),
    paper: select(
      "paper",
      [
        ["a4", "A4"],
        ["letter", "US Letter"],
      ],
      settings.paper,
    ),
  };
}

/** Each word of its address is a card: its sort, its level and its puzzle, with tabs between. */
export async function showSheet({ main, left, words: linked, settings = {} }: Visit): Promise<void> {
  const { sorts, ...inputs } = controls(settings);
  const chosen = () => sorts.filter(({ checked }) => checked).map(({ value }) => value);
  const [status, list] = [h("div", { role: "status" }), h("ol", { class: "worksheet" })];
  let cards: Card[] = [];
  let saved = linked;
  let isBusy = false;

  function keep(): void {
    const values = Object.entries(inputs).map(([name, { value }]) => [name, value]);
    remember({ mode: "sheet", words: saved, settings: { ...Object.fromEntries(values), sorts: chosen().join(";") } });
  }

  function show(now: Card[]): void {
    [cards, saved] = [now, now.map(({ sort, level, words }) => [sort, level, ...words].join("\t"))];
    const item = ({ exercise: { statement, figure } }: Card, index: number) =>
      h(
        "li",
        {},
        h(
          "div",
          { class: "row" },
          h("strong", {}, String(index + 1)),
          button("Swap", () => swap(index), {
            class: "small",
            id: `swap-${index + 1}`,
            "aria-label": `Swap puzzle ${index + 1}`,
          }),
        ),
        h("p", {}, statement[0]),
        figure &&
          h("img", { src: `data:image/svg+xml,${encodeURIComponent(figure)}`, alt: statement.slice(1).join(" ") }),
      );
    const focused = document.activeElement?.id;
    fill(list, ...cards.map(item));
    if (focused) document.getElementById(focused)?.focus();
    for (const one of outputs) enable(one, cards.length > 0);
    keep();
  }

  /** One thing at a time. `work` may return something to say. */
  async function busy(doing: string, work: () => Promise<string | void>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    fill(status, h("p", { class: "muted" }, doing));
    try {
      const note = await work();
      fill(status, note ? h("p", {}, note) : undefined);
    } catch (error) {
      const problem = problemOf(error);
      fill(status, problemNote(problem), problem.offline && button("Try again", () => busy(doing, work)));
    }
    isBusy = false;
  }

  const dealAll = () =>
    busy("Dealing…", async () => {
      const [kinds, count] = [chosen(), Number(inputs.count.value)];
      if (kinds.length === 0) return "Choose at least one kind of puzzle.";
      const levels = inputs.level.value ? [inputs.level.value] : LEVEL_NAMES;
      // The levels rise along the sheet, and the kinds take turns.
      const wishes = Array.from({ length: count }, (_, at) => [
        levels[Math.floor(((at + 0.5) * levels.length) / count)],
        kinds[at % kinds.length],
      ]);
      const dealt: Card[] = [];
      for (const [[level, sort], ...alike] of Map.groupBy(wishes, String).values()) {
        dealt.push(...(await deal(sort, level, alike.length + 1, dealt)));
      }
      if (!left.aborted) show(dealt);
      return dealt.length < count ? `Only ${dealt.length} different puzzles of these kinds were found.` : undefined;
    });

  const swap = (index: number) =>
    busy("Dealing…", async () => {
      const [other] = await deal(cards[index].sort, cards[index].level, 1, cards);
      if (other && !left.aborted) show(cards.with(index, other));
      return other ? undefined : "No other puzzle of that kind was found.";
    });

  const output = (label: string, part: "sheet" | "key", use: (page: string) => void) =>
    button(label, () =>
      busy("Laying out…", async () => {
        const layout = { title: inputs.title.value, perPage: Number(inputs.perPage.value), paper: inputs.paper.value };
        const [exercises, key] = [cards.map(({ exercise }) => exercise), cards.map(({ solved }) => solved)];
        use(sure(await solver.ask({ ask: "print", family: cards[0].words[0], layout, exercises, key }))[part]);
      }),
    );
  const saver = (name: string) => (page: string) => download(name, new Blob([page], { type: "text/html" }));
  const outputs = [
    output("Print the sheet", "sheet", print),
    output("Print the key", "key", print),
    output("Save the sheet", "sheet", saver("sheet.html")),
    output("Save the key", "key", saver("key.html")),
  ];
  for (const one of outputs) enable(one, false);

  const kinds = sorts.map((box, index) => h("label", {}, box, SORTS[index].label));
  const form = h(
    "form",
    { class: "panel", "aria-label": "The worksheet" },
    h("fieldset", {}, h("legend", {}, "Kinds of puzzle"), ...kinds),
    h("div", { class: "pair" }, labelled("Level", inputs.level), labelled("How many", inputs.count)),
    h("button", { class: "primary" }, "Make the puzzles"),
    labelled("Title", inputs.title),
    h("div", { class: "pair" }, labelled("On a page", inputs.perPage), labelled("Paper", inputs.paper)),
    h("div", { class: "pair" }, ...outputs),
  );
  form.addEventListener("change", keep);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void dealAll();
  });
  const about =
    "Every puzzle is new, and has been solved. Swap any that you do not like, and then print the sheet and its key.";
  const top = h(
    "section",
    { class: "heading" },
    h("h1", {}, "Make a worksheet"),
    h("p", { class: "statement" }, about),
  );
  fill(
    main,
    top,
    h("div", { class: "bench" }, form, h("section", { class: "panel", "aria-label": "The puzzles" }, status, list)),
  );

  const reopen = async () => {
    const parts = linked.slice(0, MOST_PUZZLES).map((card) => card.split("\t"));
    const opened = await Promise.all(parts.map(([sort, level, ...words]) => cardOf(sort, level, words)));
    if (!left.aborted) show(opened);
  };
  void (linked.length > 0 ? busy("Opening…", reopen) : dealAll());
}
