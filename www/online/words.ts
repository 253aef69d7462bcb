// How a room stands, in words.

import type { Outlook } from "./protocol";

const SIDES = ["first", "second"] as const;

export function asksOfYou({ offer, you }: Outlook): boolean {
  return offer !== null && you !== null && offer.by !== you;
}

/** For the two cards above the board. */
export function seatNames({ players, you }: Outlook): string[] {
  return players.map((player, index) => {
    if (!player) return "Free seat";
    if (SIDES[index] === you) return player.name || "You";
    const name = player.name || (you ? "Opponent" : `Player ${index + 1}`);
    return player.present ? name : `Away: ${name}`;
  });
}

export function describeRoom(outlook: Outlook, former: Outlook | undefined): string {
  const { you, offer, players, watchers } = outlook;
  const audience = watchers > 0 ? ` ${watchers} watching.` : "";
  if (!you) return `Both seats are taken, so you are watching.${watchers > 1 ? audience : ""}`;
  const opponent = players[you === "first" ? 1 : 0];
  if (!opponent) return "Send this link. Whoever opens it first plays you.";
  const name = opponent.name || "Your opponent";
  if (offer) {
    const wish = offer.kind === "rematch" ? "for a rematch" : "to take back a move";
    return offer.by === you ? `You asked ${wish}.` : `${name} asks ${wish}.`;
  }
  if (former?.offer?.by === you && former.turn === outlook.turn) return "The offer is off.";
  return `${name} is ${opponent.present ? "here" : "away"}.${audience || " Others who open the link watch."}`;
}
