// Shows the view that the address names.

import { showBook } from "./book.ts";
import { checkFiles, showCheck } from "./check.ts";
import { fill, h, set } from "./dom.ts";
import { clerk, solver } from "./engine/client.ts";
import { showEditor } from "./play/editor.ts";
import { showGame } from "./play/game.ts";
import { problemNote } from "./problem.ts";
import { currentRoute, type Visit } from "./route.ts";
import { droppedFiles, messageOf } from "./files.ts";
import { showPuzzle } from "./solve/puzzle.ts";

const VIEWS = new Map<string, (visit: Visit) => Promise<void>>([
  ["", showBook],
  ["puzzle", showPuzzle],
  ["answer", showPuzzle],
  ["play", showGame],
  ["draw", showEditor],
  ["check", showCheck],
]);

const main = document.querySelector("main") as HTMLElement;
let visit = new AbortController();

async function show(): Promise<void> {
  visit.abort();
  for (const engine of [clerk, solver]) engine.halt();
  const { signal: left } = (visit = new AbortController());
  try {
    const route = currentRoute();
    const view = VIEWS.get(route.mode);
    if (!view) throw new Error(`the studio has no page called \`${route.mode}\``);
    for (const item of document.querySelectorAll<HTMLAnchorElement>("header nav a")) {
      set(item, { "aria-current": item.hash === `#/${route.mode}` ? "page" : undefined });
    }
    await view({ ...route, main, left });
  } catch (error) {
    if (left.aborted) return;
    const back = h("a", { class: "button", href: "#/" }, "Go to the book");
    const note = problemNote({ message: messageOf(error) });
    fill(main, h("section", { class: "narrow" }, h("h1", {}, "This cannot be opened"), note, back));
  }
  if (!left.aborted) document.title = `${main.querySelector("h1")?.textContent} · baron studio`;
}

addEventListener("hashchange", async () => {
  const focused = document.activeElement?.id;
  scrollTo(0, 0);
  await show();
  (document.getElementById(focused ?? "") ?? main).focus({ preventScroll: true });
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", () => document.body.classList.remove("dropping"), { capture: true });
addEventListener("drop", (event) => {
  const files = droppedFiles(event);
  if (files.length === 0) return;
  event.preventDefault();
  checkFiles(files);
});

await show();
