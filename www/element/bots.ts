// A page's own players.

import { within } from "./thinking";
import type { Choose, State } from "./types";

const BOT_SECONDS = 5;

/** The bot's move, which has yet to be checked. */
export async function askBot(choose: Choose | undefined, state: State): Promise<string> {
  const choosing = new Promise((resolve) => resolve(choose?.(state)));
  const move = await within(
    1000 * BOT_SECONDS,
    choosing,
    `It took more than ${BOT_SECONDS} seconds.`,
  );
  if (typeof move === "string" || typeof move === "number") return String(move);
  throw new Error(`It gave ${move ? `a value of type ${typeof move}` : move}, not a move.`);
}

export function blameBot(error: unknown): string {
  const reason = (error instanceof Error ? error.message : String(error)).replace(/\.?$/, ".");
  return `The bot could not move: ${reason} The game is kept.`;
}
