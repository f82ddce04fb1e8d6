// The address holds the puzzle: #/MODE/WORD/WORD?moves=MOVE;MOVE&file=NAME:BASE64

import { filesNamed, givenFiles } from "./files.ts";

/** Larger files stay out of a link. */
const MOST_LINKED_BYTES = 32 << 10;

export interface Route {
  /** `puzzle` states it, `answer` solves it at once; also `play`, `draw`, `check`, or empty. */
  mode: string;
  words: string[];
  moves?: string[];
}

export function unlinkedFiles(words: string[]): string[] {
  return [...filesNamed(words)].filter(([, bytes]) => bytes.length > MOST_LINKED_BYTES).map(([name]) => name);
}

export function link({ mode, words, moves = [] }: Route): string {
  const query = new URLSearchParams(moves.length > 0 ? { moves: moves.join(";") } : {});
  for (const [name, bytes] of filesNamed(words)) {
    if (bytes.length <= MOST_LINKED_BYTES) query.append("file", `${name}:${btoa(String.fromCharCode(...bytes))}`);
  }
  const path = [mode, ...words].map((word) => encodeURIComponent(word.toWellFormed())).join("/");
  // Mail and chat programs leave a final full stop or bracket out of a link.
  const end = path.replace(/[.)!*']$/, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `#/${end}${query.size > 0 ? `?${query}` : ""}`;
}

/** Reads the address, and shelves its files. */
export function currentRoute(): Route {
  const [path = "", search] = location.hash.replace(/^#\/?/, "").split("?");
  const query = new URLSearchParams(search);
  try {
    for (const file of query.getAll("file")) {
      const colon = file.lastIndexOf(":");
      givenFiles.set(
        file.slice(0, colon),
        Uint8Array.from(atob(file.slice(colon + 1)), (c) => c.charCodeAt(0)),
      );
    }
    const [mode = "", ...words] = path.split("/").map((word) => decodeURIComponent(word).toWellFormed());
    return { mode, words, moves: query.get("moves")?.split(";") ?? [] };
  } catch {
    throw new Error("this link is damaged; it may have been cut short");
  }
}

/** Brings the address up to date with the view. */
export function remember(route: Route): void {
  history.replaceState(null, "", link(route));
}

export function go(route: Route): void {
  location.hash = link(route);
}

/** A view of the page. `left` is aborted when another takes its place. */
export interface Visit extends Route {
  main: HTMLElement;
  left: AbortSignal;
}
