// Words as a shell reads them.

import { copyButton, fill, h } from "./dom.ts";
import { unlinkedFiles } from "./route.ts";

export function quoted(word: string): string {
  return /^[\p{L}\p{N}_+,./:=@%-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** The `baron` command that matches the page. */
export function commandBox() {
  const code = h("code", { id: "command" });
  const note = h("p", { class: "help" });
  const copy = copyButton("Copy", () => code.textContent);
  const title = h("div", { class: "row" }, h("h2", {}, "In a terminal"), copy);
  const node = h("section", { class: "command" }, title, h("pre", { tabindex: 0 }, code), note);

  function show(words: string[]): void {
    code.textContent = ["baron", ...words].map(quoted).join(" ");
    const large = unlinkedFiles(words);
    fill(note, large.length > 0 && `Too large for a link, so send it too: ${large.join(", ")}`);
  }
  return { node, show };
}
