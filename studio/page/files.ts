// The files that the user has given the page, by name.

import type { Files } from "./engine/protocol.ts";

const MOST_MEGABYTES = 256;

export const givenFiles: Files = new Map();

export function filesNamed(names: string[]): Files {
  return new Map([...givenFiles].filter(([name]) => names.includes(name)));
}

/** Returns the word that names the file. */
export async function keepFile(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Error(`the size of ${file.name} is past the page's limit of ${MOST_MEGABYTES} MB`);
  }
  const name = file.name.startsWith("-") ? `./${file.name}` : file.name;
  givenFiles.set(name, new Uint8Array(await file.arrayBuffer()));
  return name;
}

export const droppedFiles = (event: DragEvent) => [...(event.dataTransfer?.files ?? [])];

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
