// The games of the built site. A test that loops over these covers a new game with no row added.

import { builtGames, isPuzzle } from "../../scripts/registry";

const SHARED_PANELS = ["moves", "share", "rules", "settings"];
const ALL_PANELS = [...SHARED_PANELS, "analysis", "review", "search", "online"];

export const REGISTRY = builtGames();

/** Each game with the attributes of its sample position, and the panels that it has. */
export const SAMPLES = REGISTRY.map((entry) => ({
  game: entry.id,
  attributes: [["game", entry.id], ...entry.sample]
    .map(([name, value]) => `${name}="${value}"`)
    .join(" "),
  panels: isPuzzle(entry) ? SHARED_PANELS : ALL_PANELS,
  isPuzzle: isPuzzle(entry),
}));

export const GAMES_OF_TWO = SAMPLES.filter(({ isPuzzle }) => !isPuzzle).map(({ game }) => game);
