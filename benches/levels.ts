// Each level's share of the points against the one below, sides swapped.

import { boardlet, twoPlayerGames } from "./command";

/** The slower the level, the fewer games. Level 6 would need an hour for a sample worth quoting. */
const GAMES_AT_LEVEL = [100, 100, 100, 60, 20];

function share(game: string, level: number, games: number): string {
  const opponent = level === 1 ? "random" : `computer:${level - 1}`;
  const players = ["--first", `computer:${level}`, "--second", opponent];
  const result = boardlet([
    "match",
    game,
    ...players,
    "--games",
    `${games}`,
    "--seed",
    "bench",
    "--json",
  ]);
  const { wins, draws }: { wins: number; draws: number } = JSON.parse(result);
  return `${Math.round((100 * (wins + draws / 2)) / games)}%`;
}

const headings = GAMES_AT_LEVEL.map((games, index) => `${index + 1} (${games} games)`);
console.log(`| Level | ${headings.join(" | ")} |\n|${" --- |".repeat(headings.length + 1)}`);
for (const game of twoPlayerGames) {
  console.log(
    `| ${game} | ${GAMES_AT_LEVEL.map((games, index) => share(game, index + 1, games)).join(" | ")} |`,
  );
}
