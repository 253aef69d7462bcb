// Invitations live in the address's fragment.

import { linkName } from "../element/page";

type Kind = "room" | "turn";

export function readInvitation(element: Element): { kind: Kind; value: string } | undefined {
  // A full stop or bracket after a link is often copied with it.
  const pattern = `^#${linkName(element)}-(room|turn)=(.*?)[^\\w-]*$`;
  const [, kind, value = ""] = location.hash.match(pattern) ?? [];
  return kind ? { kind: kind as Kind, value } : undefined;
}

export function fragment(element: Element, kind: Kind, value: string): string {
  return `#${linkName(element)}-${kind}=${value}`;
}
