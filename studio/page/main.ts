// Shows the view that the address names.

import { showBook } from "./book.ts";
import { checkFiles, showCheck } from "./check.ts";
import { button, fill, h, set } from "./dom.ts";
import { clerk, solver } from "./engine/client.ts";
import { showEditor } from "./play/editor.ts";
import { showGame, showNew } from "./play/game.ts";
import { problemNote, problemOf } from "./problem.ts";
import { currentRoute, type Visit } from "./route.ts";
import { droppedFiles } from "./files.ts";
import { showSheet } from "./sheet.ts";
import { showPuzzle } from "./solve/puzzle.ts";

const VIEWS = new Map<string, (visit: Visit) => Promise<void>>([
  ["", showBook],
  ["puzzle", showPuzzle],
  ["answer", showPuzzle],
  ["play", showGame],
  ["new", showNew],
  ["sheet", showSheet],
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
    const route = await currentRoute();
    if (left.aborted) return;
    const view = VIEWS.get(route.mode);
    if (!view) throw new Error(`the studio has no page called \`${route.mode}\``);
    for (const item of document.querySelectorAll<HTMLAnchorElement>("header nav a")) {
      set(item, { "aria-current": item.hash === `#/${route.mode}` ? "page" : undefined });
    }
    // The last view is dead now, and must not look alive while an engine is downloaded.
    main.inert = true;
    await view({ ...route, main, left });
  } catch (error) {
    if (left.aborted) return;
    const back = h("a", { class: "button", href: "#/" }, "Go to the book");
    const problem = problemOf(error);
    const actions = h(
      "div",
      { class: "actions" },
      problem.offline && button("Try again", show, { class: "primary" }),
      back,
    );
    fill(main, h("section", { class: "narrow" }, h("h1", {}, "This cannot be opened"), problemNote(problem), actions));
  }
  if (left.aborted) return;
  main.inert = false;
  document.title = `${main.querySelector("h1")?.textContent} · baron studio`;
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
