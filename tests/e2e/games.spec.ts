// What Connect Four, Othello and Checkers add to the element.

import { expect, test } from "./support";

const FORK = 'game="checkers" start="B:W6,7,14,15,29:BK2"';

/** The cells to press for a move. */
const PRESSES = {
  "connect-four": (move) => [`${move},6`],
  othello: (move) => [move],
  checkers: (move) => move.split(/[-x]/),
};

async function centreOf(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [game, presses] of Object.entries(PRESSES)) {
  for (const gesture of ["click", "tap", "key"]) {
    test.describe(() => {
      test.use({ hasTouch: gesture === "tap" });
      test(`${game} against the computer, by ${gesture}`, async ({ open }) => {
        const board = await open(`game="${game}" second="computer:2" seed="a"`);
        for (let turn = 0; turn < 3; turn++) {
          const [move] = (await board.state()).legalMoves;
          for (const cell of presses(move).map(board.cell)) {
            await (gesture === "key" ? cell.press("Enter") : cell[gesture]());
          }
          await board.reaches(2 * turn + 2);
          expect((await board.moves())[2 * turn]).toBe(move);
        }
      });
    });
  }

  test(`a whole game of ${game} by clicks`, async ({ open }) => {
    const board = await open(`game="${game}"`);
    for (let state = await board.state(); !state.result; state = await board.state()) {
      const cells = presses(state.legalMoves[0]);
      for (const name of cells) await board.cell(name).dispatchEvent("click");
      expect((await board.moves())[state.moves.length]).toBe(state.legalMoves[0]);
    }
    await expect(board.status).toContainText(/wins|draw|tie/);
  });
}

test("an Othello pass plays itself, is announced, and is undone with its cause", async ({
  open,
}) => {
  const board = await open(`game="othello" start="XO${"-".repeat(14)}XO${"-".repeat(46)} X"`);
  await board.cell("c1").click();
  expect(await board.moves()).toEqual(["c1", "pass"]);
  await expect(board.status).toContainText("White has no move and passes.");
  await board.button("Undo").click();
  expect(await board.moves()).toEqual([]);
});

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

test("a forced capture says why another man may not move", async ({ open }) => {
  const board = await open('game="checkers" moves="11-15 22-18"');
  await board.cell("9").click();
  await expect(board.status).toContainText("Capturing is compulsory");
});

test("the checkers board turns for the person playing, unless the page says otherwise", async ({
  open,
}) => {
  const bottomRow = async (attributes) =>
    (await open(`game="checkers" ${attributes}`)).element
      .getByRole("gridcell")
      .last()
      .getAttribute("data-cell");
  expect(await bottomRow("")).toBe("1");
  expect(await bottomRow('first="computer"')).toBe("32");
  expect(await bottomRow('first="computer" orientation="first"')).toBe("1");
});
