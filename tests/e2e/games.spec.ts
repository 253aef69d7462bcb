// Moves by pointer, finger and key.

import { GAMES_OF_TWO } from "./registry";
import { expect, hurryTimers, pressAMove, test } from "./support";

test.use({ hasTouch: true, reducedMotion: "no-preference" });

const FORK = 'game="checkers" start="B:W6,7,14,15,29:BK2"';

async function centreOf(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const game of GAMES_OF_TWO) {
  test(`${game} against the computer, by click, tap and key`, async ({ open, page }) => {
    await page.addInitScript(hurryTimers);
    const board = await open(`game="${game}" second="computer:2" seed="a"`);
    for (const gesture of [
      (cell) => cell.click(),
      (cell) => cell.tap(),
      (cell) => cell.press("Enter"),
    ]) {
      const { moves, result } = await board.state();
      if (result) break;
      await pressAMove(board, (name) => gesture(board.cell(name)));
      await expect.poll(async () => (await board.state()).toMove).not.toBe("second");
      expect((await board.moves()).length).toBeGreaterThan(moves.length);
    }
  });
}

test("a multi-jump is dragged step by step", async ({ open, page }) => {
  const board = await open(FORK);
  for (const [from, to] of [
    ["2", "9"],
    ["9", "18"],
    ["18", "11"],
    ["11", "2"],
  ]) {
    expect(await board.moves()).toEqual([]);
    await page.mouse.move(...(await centreOf(board.cell(from))));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(board.cell(to))), { steps: 4 });
    await page.mouse.up();
  }
  expect(await board.moves()).toEqual(["2x9x18x11x2"]);
});

test("a piece that is dropped off the board goes back", async ({ open, page }) => {
  const board = await open('game="checkers"');
  const before = await board.colourAt("11");
  await page.mouse.move(...(await centreOf(board.cell("11"))));
  await page.mouse.down();
  await page.mouse.move(2, 2, { steps: 4 });
  expect(await board.colourAt("11")).not.toBe(before);
  await page.mouse.up();
  expect([await board.moves(), await board.colourAt("11")]).toEqual([[], before]);
});
