// What a page might set. Null removes an attribute, and the last value of each is bad.

const PLAYERS = [null, null, null, "random", "computer:1", "computer:2", "greedy", "computer:9"];

const NEARLY_SOLVED =
  "..3456789456789123789123456234567891567891234891234567345678912678912345912345678";

const SHARED = {
  first: PLAYERS,
  second: PLAYERS,
  controls: [null, null, null, "minimal", "none", "some"],
  panel: [null, null, "moves", "analysis", "review", "search", "chat"],
  orientation: [null, "first", "second", "up"],
  hints: [null, null, null, "off", "perhaps"],
  graded: [null, null, null, null, "", "perhaps"],
  theme: [null, "light", "dark", "blue"],
  sound: [null, "off", "loud"],
  save: [null, null, "one", "two"],
  seed: [null, "a", "b"],
  start: [null, "start", "?"],
  moves: [null, "resign", "?"],
};

/** Positions and players that only one game has. A game needs no row. */
const EXTRA = {
  "tic-tac-toe": { start: [null, "__X/_O_/___ X", "XXX/XXX/___ X"], second: ["table", "rules", 0] },
  "connect-four": { start: [null, "4453", "444444", "8"] },
  othello: { start: [null, `XO${"-".repeat(14)}XO${"-".repeat(46)} X`, "XO"] },
  checkers: { start: [null, "B:W6,7,14,15,29:BK2", "B:W18,K30:B11,14", "B:W99:B1"] },
  sudoku: {
    start: [null, NEARLY_SOLVED, NEARLY_SOLVED, "11".padEnd(81, ".")],
    moves: [null, "fill", "r0c0=1"],
  },
};

// The test defines REGISTRY as it bundles this script.
export const GAMES = REGISTRY.map(({ id }) => id);

export const entryOf = (game) => REGISTRY.find(({ id }) => id === game);

/** An option's first choices are its smallest, and so its quickest to play. */
function valuesOf({ choices }) {
  return [null, ...(choices?.slice(0, 2).map(([value]) => value) ?? [3, 5, 12]), "?"];
}

/** Names with their values. A visit to another game is among them, but is rare. */
export function attributesOf(game) {
  const { options, sample } = entryOf(game);
  return [
    ...Object.entries(SHARED),
    ...options.map((option) => [option.name, valuesOf(option)]),
    ...sample.map(([name, value]) => [name, [null, value]]),
    ...Object.entries(EXTRA[game] ?? {}),
    ["game", [...Array(30).fill(game), ...GAMES, "chess"]],
  ];
}
