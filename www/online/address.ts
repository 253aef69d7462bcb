// Invitations live in the address's fragment, which no web server sees.

import type { OnlineContext } from "../element/online-types";

type Kind = "room" | "turn";

export function readAddress(context: OnlineContext): { kind: Kind; value: string } | undefined {
  // A full stop or bracket after a link is often copied with it.
  const pattern = `^#${context.linkName()}-(room|turn)=(.*?)[^\\w-]*$`;
  const [, kind, value = ""] = location.hash.match(pattern) ?? [];
  return kind ? { kind: kind as Kind, value } : undefined;
}

export function fragment(context: OnlineContext, kind: Kind, value: string): string {
  return `#${context.linkName()}-${kind}=${value}`;
}

export function linkTo(fragment: string): string {
  return location.href.replace(/#.*/, "") + fragment;
}

/** So that a reload comes back to the game. A sandbox may forbid it, which loses only that. */
export function writeAddress(fragment: string): void {
  try {
    history.replaceState(history.state, "", linkTo(fragment));
  } catch {}
}
