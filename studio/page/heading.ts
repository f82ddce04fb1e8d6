// The top of a puzzle's views: what it is, and the ways to take it on.

import { entryNamed } from "./catalogue.ts";
import { capitalised, copyButton, fill, h, prose, set } from "./dom.ts";
import type { Family } from "./engine/protocol.ts";
import { fullLink, link, type Route } from "./route.ts";

/** The family whose boards can be drawn. */
export const DRAWN_FAMILY = "blocks";
/** Words that leave a puzzle of the book as it is. */
const HARMLESS = /^(--explain|--(seed|time-limit)[ =]\S+| )*$/;

export function heading(family: Family, mode: "puzzle" | "play" | "draw") {
  let route: Route = { mode, words: [] };
  const text = h("div");
  const tabs = Object.entries({ puzzle: "Solve", play: "Play", draw: "Draw" }).map(([to, label]) => {
    return { to, node: h("a", { id: `tab-${to}`, "aria-current": to === mode ? "page" : undefined }, label) };
  });
  const nav = h("nav", { class: "tabs", "aria-label": "This puzzle" }, ...tabs.map(({ node }) => node));
  const share = copyButton("Copy link", () => fullLink(route));
  const node = h("section", { class: `heading ${mode}` }, text, h("div", { class: "row" }, nav, share));

  /** The moves of a game go along to the other tabs, so that the way back leads to them. */
  function show(now: Route, playable: boolean): void {
    route = now;
    const { words, moves = [] } = now;
    const entry = mode !== "draw" && HARMLESS.test(words.slice(2).join(" ")) ? entryNamed(family, words[1]) : undefined;
    fill(
      text,
      h(
        "h1",
        {},
        mode === "draw"
          ? "Draw a board"
          : (entry?.title ?? (words.includes("--rush") ? "Rush Hour" : capitalised(family.name))),
      ),
      entry && h("p", { class: "muted" }, capitalised(entry.credit)),
      mode !== "draw" && h("p", { class: "statement" }, ...prose(entry?.statement ?? `${family.about}.`)),
    );
    for (const tab of tabs) {
      const hidden = tab.to === "play" ? !playable : tab.to === "draw" && family.name !== DRAWN_FAMILY;
      set(tab.node, { hidden, href: link(tab.to === mode ? now : { mode: tab.to, words, moves }) });
    }
  }

  return { node, show };
}
