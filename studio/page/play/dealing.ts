// New puzzles to play, at a level.

import { button, capitalised, enable, fill, h, select } from "../dom.ts";
import { solver } from "../engine/client.ts";
import { DRAWN_FAMILY } from "../heading.ts";
import { problemNote, problemOf, sure } from "../problem.ts";
import { go, type Visit } from "../route.ts";

export const LEVELS = ["easy", "medium", "hard"].map((level): [string, string] => [level, capitalised(level)]);
const RUSH = "--rush";

/** The last that was chosen. */
let level = "easy";

/** `sort` is a family and its options for dealing. The puzzle is not the one that is at hand. */
export async function dealOne(sort: string[], atHand: string[] = []): Promise<string[]> {
  for (let tries = 5; ; tries--) {
    const { puzzles, shortfall } = sure(
      await solver.ask({ ask: "deal", words: [...sort, "-n", "1", "--level", level] }),
    );
    if (puzzles.length === 0) throw new Error(shortfall ?? "");
    if (tries === 0 || String(puzzles[0]) !== String(atHand)) return puzzles[0];
  }
}

export function newPuzzleBar({ words, left }: Visit, sort: string[]): HTMLElement {
  const levels = select("level", LEVELS, level);
  levels.ariaLabel = "Level";
  const isRush = sort.includes(RUSH);
  const sorts = select(
    "sort",
    [
      [isRush ? "" : sort.join(" "), "Blocks"],
      [RUSH, "Rush Hour"],
    ],
    isRush ? RUSH : undefined,
  );
  sorts.ariaLabel = "Kind of puzzle";
  const hasSorts = words[0] === DRAWN_FAMILY;
  const note = h("div");
  const deal = button("New puzzle", next, { id: "deal" });

  async function next(): Promise<void> {
    level = levels.value;
    enable(deal, false);
    fill(note, h("p", { class: "muted", role: "status" }, "Dealing…"));
    const options = hasSorts ? sorts.value.split(" ").filter(Boolean) : sort;
    try {
      const dealt = await dealOne([words[0], ...options], words);
      if (!left.aborted) go({ mode: "play", words: dealt });
      fill(note);
    } catch (error) {
      fill(note, problemNote(problemOf(error)));
    }
    enable(deal, true);
  }

  return h("div", { class: "dealing" }, h("div", { class: "actions" }, deal, levels, hasSorts && sorts), note);
}
