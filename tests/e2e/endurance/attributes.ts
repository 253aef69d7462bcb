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

const OWN = {
  adjacency: { size: [null, 4, 4, 5, 9], capture: [null, "orthogonal", "?"], rounds: [null, 3, 0] },
  "tic-tac-toe": { start: [null, "__X/_O_/___ X", "XXX/XXX/___ X"], second: ["table", "rules", 0] },
  "connect-four": { start: [null, "4453", "444444", "8"] },
  othello: { start: [null, `XO${"-".repeat(14)}XO${"-".repeat(46)} X`, "XO"] },
  checkers: { start: [null, "B:W6,7,14,15,29:BK2", "B:W18,K30:B11,14", "B:W99:B1"] },
  sudoku: {
    difficulty: [null, null, "medium", "fiendish"],
    start: [null, NEARLY_SOLVED, NEARLY_SOLVED, "11".padEnd(81, ".")],
    moves: [null, "fill", "r0c0=1"],
  },
  minesweeper: {
    columns: [null, 5, 12, 101],
    rows: [null, 5, 12, 0],
    mines: [null, 3, 999],
    "no-guess": [null, "false", "?"],
  },
  mastermind: {
    "play-as": [null, "maker", "judge"],
    pegs: [null, 3, 7],
    colors: [null, 4, 10],
    guesses: [null, 3, 0],
    repeats: [null, "false", "?"],
  },
};

export const GAMES = Object.keys(OWN);

/** Names with their values. A visit to another game is among them, but is rare. */
export function attributesOf(game) {
  const games = [...Array(30).fill(game), ...GAMES, "chess"];
  return [...Object.entries(SHARED), ...Object.entries(OWN[game]), ["game", games]];
}
