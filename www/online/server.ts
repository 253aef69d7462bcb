// Which room server a board uses, if any.

import type { Venue } from "./venue";

const PROBE_MILLIS = 4000;

/** The `server` attribute, or else where Boardlet's files came from. It ends in a slash. */
export function serverOf({ element, home }: Venue): URL {
  const given = element.getAttribute("server")?.trim();
  if (!given) return new URL(".", home);
  try {
    const url = new URL(given.replace(/^ws/i, "http"), location.href);
    return new URL(url.pathname.replace(/(\/rooms)?\/?$/, "/"), url);
  } catch {
    throw new Error(`server must be an address such as https://games.example.edu, not "${given}".`);
  }
}

/** Undefined where the files came from a plain web server, or from disk. */
export async function findServer(venue: Venue): Promise<URL | undefined> {
  if (venue.element.getAttribute("server")?.trim()) return serverOf(venue);
  try {
    const server = serverOf(venue);
    if (!server.protocol.startsWith("http")) return undefined;
    const answer = await fetch(new URL("health", server), {
      signal: AbortSignal.timeout(PROBE_MILLIS),
    });
    return (await answer.json()).service === "boardlet" ? server : undefined;
  } catch {
    return undefined;
  }
}
