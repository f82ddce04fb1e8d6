// Setting a maze's start and goal by clicking its picture.

import { button, h, set } from "../dom.ts";
import { placeAt, PLACES } from "../stage.ts";
import type { Control } from "./field.ts";

const ENDS = ["from", "to"];

/** `named` gives the form's controls, and `panel` holds the picture. */
export function endPicker(named: (name: string) => Control | undefined, panel: HTMLElement): HTMLElement {
  let next = 0;
  const chips = ["Start", "Goal"].map((label, index) => button(label, () => choose(index), { class: "chip" }));
  const node = h("div", { class: "chips ends", role: "group", "aria-label": "What a click sets" });
  node.append(h("span", { class: "help" }, "Click the maze to set its"), ...chips);

  function choose(index: number): void {
    next = index;
    chips.forEach((chip, own) => set(chip, { "aria-pressed": own === next }));
  }

  panel.addEventListener("click", (event) => {
    const figure = (event.target as Element).closest("figure");
    const place = figure?.querySelector(PLACES) && placeAt(figure, event);
    if (!place) return;
    named(ENDS[next])?.enter(place);
    choose(1 - next);
  });
  choose(0);
  return node;
}
