// The picture and the player, taken from the page that the library writes for `--html`.

import { startPlayer } from "../../core/src/picture/page/player.js";
import { startTurning } from "../../core/src/picture/page/turn.js";
import { button, h, set } from "./dom.ts";

export interface Stage {
  node: HTMLElement;
  pause: () => void;
}

/** Undefined if the page has no picture. `said` is what stands above it already. */
export function stageOf(page: string, said: string): Stage | undefined {
  const source = new DOMParser().parseFromString(page, "text/html");
  if (!source.getElementById("stage")) return undefined;
  const turns = source.getElementById("hint") !== null;
  const node = h("div", { class: "stage" }, ...source.querySelectorAll("figure, #controls, #caption, #hint, #frames"));
  // The picture's own title and notes say how it is abridged.
  const title = source.querySelector("h1")?.textContent ?? "";
  const notes = [
    /abridged|the first \d/i.test(title) && !said.includes(title) && title,
    source.getElementById("notes")?.textContent,
  ];
  node.append(h("p", { class: "help", id: "notes" }, notes.filter(Boolean).join(" ")));
  const pause = startPlayer(node);
  if (turns) startTurning(node);
  const figure = node.querySelector("figure") as HTMLElement;
  figure.tabIndex = 0;
  const zoom = button("Zoom", () => set(zoom, { "aria-pressed": figure.classList.toggle("zoomed") }), {
    class: "chip zoom",
    "aria-pressed": false,
  });
  node.prepend(zoom);
  const { width, height } = (figure.firstElementChild as SVGSVGElement).viewBox.baseVal;
  figure.style.setProperty("--width", `${width}px`);
  figure.style.setProperty("--height", `${height}px`);
  return { node, pause };
}

/** The cells of a maze's floors, and the nodes of a network, as the library marks them. */
export const PLACES = "[data-cells], [data-place]";

/** The name of the place in the picture that is under the pointer. */
export function placeAt(picture: Element, { clientX, clientY }: MouseEvent): string | undefined {
  const under = [...picture.querySelectorAll<SVGElement>(PLACES)].flatMap((place) => {
    const { left, top, width, height } = place.getBoundingClientRect();
    const shares = [(clientX - left) / width, (clientY - top) / height];
    const distance = Math.hypot(...shares.map((share) => share - 0.5));
    return shares.every((share) => share >= 0 && share < 1) ? [{ marks: place.dataset, shares, distance }] : [];
  });
  const [nearest] = under.toSorted((a, b) => a.distance - b.distance);
  if (!nearest?.marks.cells) return nearest?.marks.place;
  const [across, down, floor] = nearest.marks.cells.split(" ");
  return `${Math.floor(nearest.shares[0] * Number(across))},${Math.floor(nearest.shares[1] * Number(down))}${floor}`;
}
