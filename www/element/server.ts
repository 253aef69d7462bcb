// The one attribute that the engine has no use for.

import { Refusal } from "../common/words";

const MOST_CHARACTERS_QUOTED = 80;

/** The room server that `server` names, if any. Its path ends in a slash. */
export function namedServer(element: Element): URL | undefined {
  const given = element.getAttribute("server")?.trim();
  if (!given) return undefined;
  try {
    // A bare host's name would be read as a folder beside the page.
    const base = /^[./]/.test(given) ? location.href : undefined;
    const url = new URL(given.replace(/^ws/i, "http"), base);
    if (base || url.protocol.startsWith("http"))
      return new URL(url.pathname.replace(/(\/rooms)?\/?$/, "/"), url);
  } catch {}
  const quoted = given.slice(0, MOST_CHARACTERS_QUOTED);
  throw new Refusal("bad-server", { setting: "server", given: `"${quoted}"` });
}
