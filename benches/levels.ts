// Each level's share of the points against the one below, sides swapped.

import { twoPlayerIds } from "../scripts/registry";
import { match, percentScored, printTable } from "./peers";

/** The slower the level, the fewer games. */
const GAMES_AT_LEVEL = [200, 200, 200, 100, 40, 20];
/** The others finish their nodes well within the usual time. */
const TOP_LEVEL_CLOCK = ["--millis", "100"];

function share(game: string, level: number, games: number): string {
  const opponent = level === 1 ? "random" : `computer:${level - 1}`;
  const flags = ["--games", `${games}`, "--seed", "bench", ...(level === 6 ? TOP_LEVEL_CLOCK : [])];
  return `${Math.round(percentScored(match(game, `computer:${level}`, opponent, flags)))}%`;
}

printTable(
  ["Level", ...GAMES_AT_LEVEL.map((games, index) => `${index + 1} (${games} games)`)],
  twoPlayerIds().map((game) => [
    game,
    ...GAMES_AT_LEVEL.map((games, index) => share(game, index + 1, games)),
  ]),
);
