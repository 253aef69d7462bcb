// Every game, by real pointer and key input.

import { GAMES_OF_TWO } from "../e2e/registry";
import { pressAMove } from "../e2e/support";
import { expect, test } from "./support";

/** An empty canvas has one colour. A board has its inks, and the blends along their edges. */
const FEWEST_COLOURS = 20;

/** Checks that the board is painted, and that `play` changes the picture. */
async function paints(board, play) {
  const before = await board.picture();
  expect(before.colours).toBeGreaterThan(FEWEST_COLOURS);
  await play();
  await expect.poll(async () => (await board.picture()).checksum).not.toBe(before.checksum);
}

async function appliesAHint(board) {
  const { length } = await board.moves();
  await board.click("[data-action=hint]");
  await board.hears("hint");
  await expect.poll(() => board.texts("[data-action=apply]")).toHaveLength(1);
  await board.click("[data-action=apply]");
  expect((await board.moves()).length).toBeGreaterThan(length);
}

for (const game of GAMES_OF_TWO) {
  test(`${game} against the computer, by clicks and then by keys`, async ({ open, tab }) => {
    const board = await open(`game="${game}" second="computer:3" seed="a"`);
    await paints(board, async () => {
      await pressAMove(board, async (name) => tab.click(await board.cell(name)));
      await board.reaches(2);
    });

    await pressAMove(board, async (name) => {
      await board.walkTo(name);
      await tab.press("Enter");
    });
    await board.reaches(4);
    await board.hears("move");
  });
}

test("a piece is dragged", async ({ open, tab }) => {
  const board = await open('game="checkers"');
  await tab.drag(await board.cell("11"), await board.cell("15"));
  expect(await board.moves()).toEqual(["11-15"]);
});

test("sudoku is dealt, filled in and hinted", async ({ open, tab }) => {
  const board = await open('game="sudoku" difficulty="medium" seed="a"');
  await board.hears("prepare");
  const blank = (await board.state()).position.indexOf(".");
  const name = `r${Math.floor(blank / 9) + 1}c${(blank % 9) + 1}`;
  await paints(board, async () => {
    await tab.click(await board.cell(name));
    await tab.press("4", "0", "n");
    await board.click('[data-tool="7"]');
  });
  expect(await board.moves()).toEqual([`${name}=4`, `${name}=0`, `${name}~7`]);
  await appliesAHint(board);
});

test("minesweeper is dealt, flagged and hinted", async ({ open, tab }) => {
  const board = await open('game="minesweeper" difficulty="intermediate"');
  await tab.rightClick(await board.cell("r1c1"));
  await tab.press("f");
  await paints(board, async () => {
    await tab.click(await board.cell("r8c8"));
    await board.hears("prepare");
  });
  expect(await board.moves()).toEqual(["r1c1!", "r1c1!", "r8c8"]);
  await appliesAHint(board);
});

test("mastermind takes a guess, and is hinted", async ({ open, tab }) => {
  const board = await open('game="mastermind" start="2144"');
  await paints(board, async () => {
    for (const peg of ["1", "1"]) await board.click(`[data-tool="${peg}"]`);
    await tab.press("3", "3", "Enter");
  });
  expect((await board.state()).position).toBe("1133=1,0");
  await appliesAHint(board);
});

test("mastermind's computer guesses", async ({ open, tab }) => {
  const board = await open('game="mastermind" play-as="maker"');
  await board.hears("prepare");
  await paints(board, async () => {
    await board.click('[data-tool="1"]');
    await tab.press("1", "Enter");
    await expect.poll(() => tab.run(() => answered)).toEqual(["prepare", "prepare"]);
  });
  expect((await board.moves()).join(" ")).toMatch(/^\d{4} =1,1 \d{4}$/);
});
