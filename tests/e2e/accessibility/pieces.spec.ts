// What is painted on the canvas differs by brightness, and not by hue alone.

import { expect, test } from "../support";
import { countContrasting } from "./pixels";
import { attributesOf } from "./states";

/** For each game, cells of which every two hold different things. */
const CELLS = {
  adjacency: ["1,1", "2,2", "5,1"],
  "tic-tac-toe": ["2,2", "1,2", "3,2"],
  "connect-four": ["4,1", "4,2", "4,3"],
  othello: ["e5", "d4", "c3", "h4"],
  checkers: ["1", "32", "13"],
  minesweeper: ["r1c1", "r2c1", "r3c5", "r3c4"],
};

for (const colorScheme of ["light", "dark"]) {
  test(`pieces and marks stand out by 3 to 1, in ${colorScheme}`, async ({ open, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const [game, names] of Object.entries(CELLS)) {
      const board = await open(attributesOf(game));
      const side = Math.floor((await board.cell(names[0]).boundingBox()).width);
      const seen = [];
      for (const name of names) {
        const { x, y } = await board.cell(name).boundingBox();
        const clip = { x: Math.round(x), y: Math.round(y), width: side, height: side };
        const picture = await page.screenshot({ clip });
        for (const other of seen) {
          const share = (await countContrasting(page, [picture, other.picture])) / side ** 2;
          expect.soft(share, `${game}: ${name} against ${other.name}`).toBeGreaterThan(0.025);
        }
        seen.push({ name, picture });
      }
    }
  });
}
