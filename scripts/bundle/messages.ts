// Splits the catalogue among the files that a page loads, so that none carries words it cannot say.

import { readFileSync } from "node:fs";

export const CATALOGUE = readFileSync("locales/en.ftl", "utf8");

/** A message is a line that begins with its id, and the indented lines that follow. */
export const ENTRIES = new Map(
  [...CATALOGUE.matchAll(/^([\w-]+) =.*(?:\n +.*)*/gm)].map(([entry, id = ""]) => [id, entry]),
);

/** The messages whose ids stand in this script or wasm, but not in those that are loaded before it. */
export function messagesFor(code: string | Buffer, loadedBefore: (string | Buffer)[] = []): string {
  const isNeeded = (id: string): boolean =>
    code.includes(id) && !loadedBefore.some((earlier) => earlier.includes(id));
  const entries = [...ENTRIES].filter(([id]) => isNeeded(id)).map(([, entry]) => entry);
  return entries.join("\n").replace(/\n +/g, "\n ");
}
