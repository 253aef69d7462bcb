// How a room stands, in words.

import type { Snapshot } from "../common/generated";
import { say } from "../common/words";

const SIDES = ["first", "second"] as const;

export function asksOfYou({ offer, you }: Snapshot): boolean {
  return offer !== null && you !== null && offer.by !== you;
}

/** For the two cards above the board. */
export function seatNames({ players, you }: Snapshot): string[] {
  return players.map((player, index) => {
    if (!player) return say("room-free-seat");
    if (SIDES[index] === you) return player.name || say("player-you");
    const name =
      player.name || (you ? say("player-remote") : say("player-numbered", { number: index + 1 }));
    return player.present ? name : say("room-away-seat", { name });
  });
}

export function describeRoom(room: Snapshot, former: Snapshot | undefined): string {
  const { you, offer, players, watchers } = room;
  if (!you) return say("room-watching", { watchers });
  const opponent = players[you === "first" ? 1 : 0];
  if (!opponent) return say("room-send-link");
  const name = opponent.name || say("room-your-opponent");
  if (offer?.by === you) return say("room-you-asked", { kind: offer.kind });
  if (offer) return say("room-they-ask", { name, kind: offer.kind });
  if (former?.offer?.by === you && former.turn === room.turn) return say("room-offer-off");
  return say("room-opponent", { name, present: opponent.present, watchers });
}
