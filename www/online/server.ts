// Which room server a board uses, if any.

import { namedServer } from "../element/server";

const PROBE_MILLIS = 4000;

/** The `server` attribute, or else where Boardlet's files came from. It ends in a slash. */
export function serverOf(element: Element, home: string): URL {
  return namedServer(element) ?? new URL(".", home);
}

/** Undefined where the files came from a plain web server, or from disk. */
export async function findServer(element: Element, home: string): Promise<URL | undefined> {
  const named = namedServer(element);
  if (named) return named;
  try {
    const server = serverOf(element, home);
    if (!server.protocol.startsWith("http")) return undefined;
    const answer = await fetch(new URL("health", server), {
      signal: AbortSignal.timeout(PROBE_MILLIS),
    });
    return (await answer.json()).service === "boardlet" ? server : undefined;
  } catch {
    return undefined;
  }
}
