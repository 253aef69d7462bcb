// The home page's list of games.

import { escapeMarkup } from "../../www/builder/snippets";
import type { GameEntry } from "../../www/common/generated";
import { inEnglish, isPuzzle } from "../registry";

/** The canvas gets a picture of the game, set up by its data as by attributes. */
function link(game: GameEntry): string {
  const pitch = escapeMarkup(inEnglish(game.pitch));
  const sample = game.sample.map(([name, value]) => ` data-${name}="${escapeMarkup(value)}"`);
  return `<a href="?game=${game.id}"${isPuzzle(game) ? " data-puzzle" : ""} data-pitch="${pitch}">
    <canvas${sample.join("")}></canvas><strong>${escapeMarkup(inEnglish(game.title))}</strong></a>`;
}

export function withGames(page: string, games: GameEntry[]): string {
  return page.replace(/(?<=<nav aria-label="Games">)/, () => games.map(link).join("\n"));
}
