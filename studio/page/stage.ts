// The picture and the player, taken from the page that the library writes for `--html`.

import { startPlayer } from "../../core/src/picture/page/player.js";
import { startTurning } from "../../core/src/picture/page/turn.js";
import { button, h, set } from "./dom.ts";

export interface Stage {
  node: HTMLElement;
  pause: () => void;
}

/** Undefined if the page has no picture. */
export function stageOf(page: string): Stage | undefined {
  const source = new DOMParser().parseFromString(page, "text/html");
  if (!source.getElementById("stage")) return undefined;
  const turns = source.getElementById("hint") !== null;
  const node = h("div", { class: "stage" }, ...source.querySelectorAll("figure, #controls, #caption, #hint, #frames"));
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

/** The first frame, as the address of an image. */
export function thumbnailOf(page: string): string | undefined {
  const picture = stageOf(page)?.node.querySelector("svg");
  return picture
    ? `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`
    : undefined;
}
