// The files that the user has given the page, by name. The browser stores the latest, for a reload.

import { h } from "./dom.ts";
import type { Files, Problem } from "./engine/protocol.ts";

const MOST_MEGABYTES = 256;
const MOST_STORED = 20;
const STORE = "files";

export const givenFiles: Files = new Map();
/** The key under which each is stored. A link may have one for a file that this browser lacks. */
export const storeKeys = new Map<string, string>();

export function filesNamed(names: string[]): Files {
  return new Map([...givenFiles].filter(([name]) => names.includes(name)));
}

export function lostFile(names: string[]): Problem | undefined {
  const lost = names.find((name) => storeKeys.has(name) && !givenFiles.has(name));
  return lost ? { message: `the file ${lost} was too large for this link`, help: "open it again" } : undefined;
}

const done = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

/** Undefined where the browser will not store anything. The file then lasts until a reload. */
async function inStore<T>(work: (store: IDBObjectStore) => Promise<T>): Promise<T | undefined> {
  try {
    const opening = indexedDB.open("baron");
    opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
    const transaction = (await done(opening)).transaction(STORE, "readwrite");
    const ended = new Promise((resolve) =>
      ["complete", "abort"].forEach((it) => transaction.addEventListener(it, resolve)),
    );
    const result = await work(transaction.objectStore(STORE));
    await ended;
    return result;
  } catch {
    return undefined;
  }
}

/** Returns the word that names the file. */
export async function keepFile(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Error(`the size of ${file.name} is past the page's limit of ${MOST_MEGABYTES} MB`);
  }
  const name = file.name.startsWith("-") ? `./${file.name}` : file.name;
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Keys sort by their age.
  const key = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  await inStore(async (store) => {
    for (const old of (await done(store.getAllKeys())).slice(0, 1 - MOST_STORED)) store.delete(old);
    store.put(bytes, key);
  });
  givenFiles.set(name, bytes);
  storeKeys.set(name, key);
  return name;
}

export async function restoreFile(name: string, key: string): Promise<void> {
  if (storeKeys.get(name) === key && givenFiles.has(name)) return;
  const bytes: Uint8Array | undefined = await inStore((store) => done(store.get(key)));
  storeKeys.set(name, key);
  if (bytes) givenFiles.set(name, bytes);
  else givenFiles.delete(name);
}

export const droppedFiles = (event: DragEvent) => [...(event.dataTransfer?.files ?? [])];

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
