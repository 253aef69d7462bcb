// Each game is played to its end by the keyboard. The cells' names must give every position, and
// the announcements every move.

import { expect, hurryTimers, test } from "../support";
import { listen, press, pressAt, readAccessibleGrid, readGrid } from "./listener";
import { SUDOKU } from "./states";

const content = (name) => name.split(": ")[1].split(/[,;]/)[0];
const matches = (text, pattern) => [...text.matchAll(pattern)];
const symbols = (grid, symbol, separator) =>
  grid.map((row) => row.map((name) => symbol(content(name))).join("")).join(separator);
const marks = (grid) => symbols(grid, (what) => (what === "empty" ? "_" : what), "/");
const cellsOf = ({ position }) => position.split(" ")[0];

/**
 * For each game of two: the names of cells to press, the position as the names give it and as the
 * state does, and the moves that some speech tells of.
 */
const DUELS = {
  adjacency: {
    playable: /empty/,
    named: marks,
    told: (speech) => matches(speech, /played (\d,\d)/g).map(([, cell]) => cell),
  },
  "tic-tac-toe": {
    playable: /empty/,
    named: marks,
    told: (speech) => matches(speech, /played (\d,\d)/g).map(([, cell]) => cell),
  },
  "connect-four": {
    playable: /drops/,
    named: (grid) =>
      grid[0].map((_, column) =>
        grid.map((row) => content(row[column])).filter((disc) => disc !== "empty"),
      ),
    actual({ moves }) {
      const columns = Array.from({ length: 7 }, () => []);
      for (const [index, move] of moves.entries())
        columns[move - 1].unshift(index % 2 ? "Yellow" : "Red");
      return columns;
    },
    told: (speech) => matches(speech, /played column (\d)/g).map(([, column]) => column),
  },
  othello: {
    playable: /flips/,
    named: (grid) => symbols(grid, (what) => ({ Black: "X", White: "O", empty: "-" })[what], ""),
    told: (speech) => matches(speech, /played (\w\d)|passes/g).map(([, cell]) => cell ?? "pass"),
  },
  checkers: {
    playable: /(move|jump) here|can (move|jump)/,
    named(grid) {
      const pieces = (side) =>
        matches(grid.join(), RegExp(`(\\d+): ${side} (man|king)`, "g"))
          .sort((one, other) => one[1] - other[1])
          .map(([, square, kind]) => (kind === "king" ? "K" : "") + square);
      return `W${pieces("White")}:B${pieces("Black")}`;
    },
    actual: ({ position }) => position.slice(2),
    // A jump's other landings follow from the pieces that it passed over.
    spelt: (move) => move.replace(/x.*x/, "x"),
    told: (speech) =>
      matches(speech, /(moved|jumped) (\d+) .*?to (\d+)/g).map(
        ([, verb, from, to]) => from + (verb === "moved" ? "-" : "x") + to,
      ),
  },
};

async function begin(open, attributes) {
  const board = await open(attributes);
  const heard = await listen(board);
  await press(board, "Tab");
  expect(await readGrid(board)).toEqual(await readAccessibleGrid(board));
  return { board, heard };
}

for (const [game, duel] of Object.entries(DUELS)) {
  const { playable, named, told, actual = cellsOf, spelt = (move) => move } = duel;

  test(`${game} is followed by ear, against the computer`, async ({ open, page }) => {
    await page.addInitScript(hurryTimers);
    const { board, heard } = await begin(open, `game="${game}" second="computer:1" seed="a"`);
    let speech = "";
    for (let state = await board.state(); ; state = await board.state()) {
      if (state.toMove === "second") continue;
      const grid = await readGrid(board);
      speech += ` ${await heard()}`;
      expect(named(grid)).toEqual(actual(state));
      expect(told(speech)).toEqual(state.moves.map(spelt));
      if (state.result) break;
      const landing = /(move|jump) here/;
      await pressAt(board, grid, landing.test(grid.join()) ? landing : playable);
    }
    expect(speech).toMatch(/(wins|tie|draw)[^.]*\.[^.]*\.?$/);
  });
}

test("sudoku is followed by ear", async ({ open }) => {
  const solution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  const { board, heard } = await begin(open, `game="sudoku" start="${SUDOKU}"`);
  let speech = "";
  for (;;) {
    const grid = await readGrid(board);
    const digits = symbols(grid, (what) => (what === "empty" ? "." : what), "");
    expect(digits).toBe((await board.state()).position);
    speech += ` ${await heard()}`;
    if (!digits.includes(".")) break;
    await pressAt(board, grid, /empty/, solution[digits.indexOf(".")]);
  }
  const told = matches(speech, /Put (\d) in (r\dc\d)/g).map(([, put, cell]) => `${cell}=${put}`);
  expect(told).toEqual(await board.moves());
  expect(speech).toMatch(/Solved!$/);
});

test("minesweeper is followed by ear", async ({ open }) => {
  const { board, heard } = await begin(open, 'game="minesweeper" start="*..../...../..*../*...."');
  const symbol = (what) => ({ hidden: "#", flagged: "F", clear: "0" })[what] ?? what[0];
  for (const [row, column, key, speech] of [
    [2, 2, "Enter", "Opened r2c2: 2."],
    [1, 5, "Enter", "Opened 11 cells around r1c5. They lie in rows 1 to 4, columns 2 to 5."],
    [1, 1, "f", "Flagged r1c1. Mines left: 2."],
    [3, 3, "f", "Flagged r3c3. Mines left: 1."],
    [2, 2, "Space", "Opened 3 cells around r2c2. r2c1: 1. r3c1: 1. r3c2: 2."],
    [4, 3, "Enter", "Opened r4c3: 1."],
  ]) {
    await pressAt(board, await readGrid(board), RegExp(`Row ${row}, column ${column}`), key);
    expect(await heard()).toBe(speech);
    expect(symbols(await readGrid(board), symbol, "/")).toBe(cellsOf(await board.state()));
  }
  await pressAt(board, await readGrid(board), /Row 4, column 2/);
  expect(await heard()).toMatch(/^All clear\. The last press was r4c2\. Solved!/);
});

/** Mastermind's position, from the names of its rows. */
async function readGuesses(board) {
  const rows = matches((await readGrid(board)).join(), /(\d+): ([\d ]+); (\d) exact, (\d)/g);
  return rows
    .sort((one, other) => one[1] - other[1])
    .map(([, , code, exact, misplaced]) => `${code.replaceAll(" ", "")}=${exact},${misplaced}`)
    .join(" ");
}

test("mastermind's breaker follows it by ear", async ({ open }) => {
  const { board, heard } = await begin(open, 'game="mastermind" start="2144"');
  // The focus stays on the first row, which Enter would copy if there were nothing to submit.
  for (const [guess, speech] of [
    ["1133", "1 1 3 3: 1 exact, 0 misplaced."],
    ["4421", "4 4 2 1: 0 exact, 4 misplaced."],
    ["2144", "2 1 4 4: 4 exact, 0 misplaced. Solved! It took 3 guesses."],
  ]) {
    await press(board, ...guess);
    expect(await heard()).toMatch(RegExp(`^Entered: .* Entered: ${[...guess].join(" ")}.$`));
    await press(board, "Enter");
    expect(await heard()).toBe(speech);
    expect(await readGuesses(board)).toBe((await board.state()).position);
  }
});

test("mastermind's maker follows it by ear", async ({ open }) => {
  const { board, heard } = await begin(open, 'game="mastermind" play-as="maker"');
  await board.reaches(1);
  await press(board, "0", "0", "Enter");
  await board.reaches(3);
  const guess = [...(await board.moves())[2]].join(" ");
  expect(await heard()).toMatch(RegExp(`0 exact, 0 misplaced.* The computer guessed ${guess}.`));
  await press(board, "4", "0", "Enter");
  expect(await heard()).toContain("4 exact, 0 misplaced. Solved!");
  expect(await readGuesses(board)).toBe((await board.state()).position);
});
