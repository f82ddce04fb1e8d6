// The address holds the puzzle: #/MODE/WORD/WORD?moves=MOVE;MOVE&file=NAME:BASE64&kept=NAME:KEY

import { filesNamed, givenFiles, restoreFile, storeKeys } from "./files.ts";

/** Larger files stay out of a link. */
const MOST_LINKED_BYTES = 32 << 10;

export interface Route {
  /** `puzzle` states it, `answer` solves it at once; also `play`, `new`, `draw`, `sheet`, `check`, or empty. */
  mode: string;
  words: string[];
  moves?: string[];
  /** What else one view must remember. */
  settings?: Record<string, string>;
}

export function unlinkedFiles(words: string[]): string[] {
  return [...filesNamed(words)].filter(([, bytes]) => bytes.length > MOST_LINKED_BYTES).map(([name]) => name);
}

export function link({ mode, words, moves = [], settings = {} }: Route): string {
  const query = new URLSearchParams(moves.length > 0 ? { ...settings, moves: moves.join(";") } : settings);
  for (const name of new Set(words)) {
    const [bytes, key] = [givenFiles.get(name), storeKeys.get(name)];
    if (bytes && bytes.length <= MOST_LINKED_BYTES)
      query.append("file", `${name}:${btoa(String.fromCharCode(...bytes))}`);
    else if (key) query.append("kept", `${name}:${key}`);
  }
  const path = [mode, ...words].map((word) => encodeURIComponent(word.toWellFormed())).join("/");
  // Mail and chat programs leave a final full stop or bracket out of a link.
  const end = path.replace(/[.)!*']$/, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `#/${end}${query.size > 0 ? `?${query}` : ""}`;
}

/** A file's name, and what follows its last colon. */
const parted = (text: string) => [text.slice(0, text.lastIndexOf(":")), text.slice(text.lastIndexOf(":") + 1)];

/** Reads the address, and takes in its files. */
export async function currentRoute(): Promise<Route> {
  const [path = "", search] = location.hash.replace(/^#\/?/, "").split("?");
  const query = new URLSearchParams(search);
  await Promise.all(
    query
      .getAll("kept")
      .map(parted)
      .map(([name, key]) => restoreFile(name, key)),
  );
  try {
    for (const [name, base64] of query.getAll("file").map(parted)) {
      givenFiles.set(
        name,
        Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
      );
    }
    const [mode = "", ...words] = path.split("/").map((word) => decodeURIComponent(word).toWellFormed());
    return { mode, words, moves: query.get("moves")?.split(";") ?? [], settings: Object.fromEntries(query) };
  } catch {
    throw new Error("this link is damaged; it may have been cut short");
  }
}

/** Brings the address up to date with the view. */
export function remember(route: Route): void {
  history.replaceState(null, "", link(route));
}

export const fullLink = (route: Route) => new URL(link(route), location.href).href;

export function go(route: Route): void {
  location.hash = link(route);
}

/** A view of the page. `left` is aborted when another takes its place. */
export interface Visit extends Route {
  main: HTMLElement;
  left: AbortSignal;
}
