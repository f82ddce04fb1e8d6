// The front page: games to play, and the book by family.

import { families } from "./catalogue.ts";
import { button, capitalised, counted, fill, h, prose, set } from "./dom.ts";
import type { Entry, Family } from "./engine/protocol.ts";
import { link, type Route, type Visit } from "./route.ts";

const GAMES = [
  {
    title: "Slide blocks",
    note: "Klotski: Dad's Puzzle, or one you draw",
    mode: "play",
    words: ["blocks", "dads"],
    icon: "blocks",
  },
  {
    title: "Rush Hour",
    note: "A fresh card: free the red car",
    mode: "new",
    words: ["blocks", "--rush"],
    icon: "rush",
  },
  { title: "Slide tiles", note: "A fresh deal of the eight puzzle", mode: "new", words: ["tiles"], icon: "tiles" },
  {
    title: "Pour jugs",
    note: "Halve eight pints of water, with no marks",
    mode: "play",
    words: ["jugs", "tartaglia"],
    icon: "jugs",
  },
  {
    title: "Weigh coins",
    note: "Get the Baron believed",
    mode: "play",
    words: ["coins", "moscow-1991"],
    icon: "coins",
  },
  { title: "Make a worksheet", note: "Fresh puzzles to print, with a key", mode: "sheet", words: [], icon: "sheet" },
];

/** The puzzles that open the book. */
const BEST = [
  "blocks ane-rouge",
  "crypt more-money",
  "coins moscow-1991",
  "maze tower",
  "tiles loyd",
  "hexagon adams",
  "jugs tartaglia",
  "billiards carroll",
  "fold road-map",
  "words squaring-the-circle",
];
/** So many of each family are shown, until it is chosen or searched. */
const PREVIEW = 5;

/** What was searched for and chosen, kept for the way back. */
const wanted = { text: "", family: "" };

const searchable = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

function card(route: Route, picture: HTMLElement, title: string, note: string, keywords: string) {
  const words = h("span", { class: "words" }, h("strong", {}, title), h("span", {}, note));
  const node = h("li", {}, h("a", { class: "card", href: link(route) }, picture, words));
  return { node, text: searchable([...route.words, title, note, keywords].join(" ")) };
}

function puzzleCard(family: Family, { name, title, credit, statement }: Entry) {
  const picture = h("img", { loading: "lazy", src: `book/${family.name}-${name}.svg`, alt: "" });
  const frame = h("span", { class: "thumbnail" }, picture);
  const route = { mode: "puzzle", words: [family.name, name] };
  return card(route, frame, title, capitalised(credit), `${statement} ${family.about}`);
}

function chapter(family: Family, showAll: () => void) {
  const { name, about, entries } = family;
  const cards = entries.map((entry) => puzzleCard(family, entry));
  const href = link({ mode: "puzzle", words: [name] });
  const own = h("a", { class: "button small", href, "aria-label": `Type your own: ${name}` }, "Type your own");
  const more = button(`All ${entries.length}`, showAll, {
    class: "small",
    "aria-label": `All ${entries.length}: ${name}`,
  });
  const node = h(
    "section",
    { class: "chapter" },
    h("div", { class: "row" }, h("h3", {}, name), h("p", {}, ...prose(about)), more, own),
    h("ul", { class: "cards" }, ...cards.map((one) => one.node)),
  );
  return { name, node, cards, more };
}

export async function showBook({ main }: Visit): Promise<void> {
  const search = h("input", {
    type: "search",
    placeholder: "Search the book",
    "aria-label": "Search the book",
    value: wanted.text,
  });
  const chapters = families.map((family) =>
    chapter(family, () => {
      filter({ family: family.name });
      search.scrollIntoView();
    }),
  );
  const all = families.flatMap((family) => family.entries.map((entry) => ({ family, entry })));
  const best = BEST.flatMap((name) => all.filter(({ family, entry }) => `${family.name} ${entry.name}` === name));
  const bestCards = h("ul", { class: "cards" }, ...best.map(({ family, entry }) => puzzleCard(family, entry).node));
  const opening = h("section", { class: "chapter" }, h("div", { class: "row" }, h("h3", {}, "Classics")), bestCards);
  const gameCards = () =>
    GAMES.map(({ title, note, icon, ...route }) =>
      card(route, h("img", { src: `games.svg#${icon}`, alt: "" }), title, note, ""),
    );
  const foundGames = gameCards();
  const tally = h("p", { class: "muted", role: "status" });
  const chips = ["", ...families.map(({ name }) => name)].map((family) => {
    return button(family || "all", () => filter({ family }), { class: "chip", value: family });
  });

  function filter(change: Partial<typeof wanted>): void {
    const { text, family } = Object.assign(wanted, change);
    const terms = searchable(text).split(/\s+/).filter(Boolean);
    const isMatch = (one: { text: string }) => terms.every((term) => one.text.includes(term));
    const isBrowsing = family === "" && terms.length === 0;
    let shown = 0;
    for (const { name, node, cards, more } of chapters) {
      const matches = family === "" || family === name ? cards.filter(isMatch) : [];
      for (const one of cards) one.node.hidden = !matches.slice(0, isBrowsing ? PREVIEW : undefined).includes(one);
      node.hidden = matches.length === 0;
      more.hidden = !isBrowsing || cards.length <= PREVIEW;
      shown += matches.length;
    }
    for (const one of foundGames) one.node.hidden = terms.length === 0 || !isMatch(one);
    opening.hidden = !isBrowsing;
    for (const chip of chips) set(chip, { "aria-pressed": chip.value === family });
    tally.textContent = shown > 0 ? counted(shown, "puzzle") : "No puzzle matches";
  }

  search.addEventListener("input", () => filter({ text: search.value }));
  filter({});
  const pitch = `Pick a classic or type your own, in any of ${families.length} families. Every answer comes with its explanation, and with the verdict of a checker that does not trust the solver.`;
  fill(
    main,
    h("section", { class: "hero" }, h("h1", {}, "Puzzles, solved exactly"), h("p", {}, pitch)),
    h("ul", { class: "cards games", "aria-label": "Play" }, ...gameCards().map(({ node }) => node)),
    h("div", { class: "row book" }, h("h2", {}, "The book"), tally, search),
    h("div", { class: "chips", role: "group", "aria-label": "Family" }, ...chips),
    h("ul", { class: "cards games found" }, ...foundGames.map(({ node }) => node)),
    opening,
    ...chapters.map(({ node }) => node),
  );
}
