// In Chromium: how long a new puzzle and a hint take, from the call until they are on the board.

import type { BoardletGame } from "../www/element/element";
import { inBrowser, percentile, share } from "./browser";

const DEAL_LIMIT_MILLIS = 300;
const HINT_LIMIT_MILLIS = 100;
const DEALS = 200;
const PUZZLES_HINTED = 3;

const PUZZLES = [
  ...["easy", "medium", "hard", "expert"].map((level) => `game="sudoku" difficulty="${level}"`),
  ...["beginner", "intermediate", "expert"].map(
    (level) => `game="minesweeper" difficulty="${level}"`,
  ),
  'game="mastermind"',
  'game="mastermind" pegs="6" colors="9"',
];

/** Runs in the page. The first few puzzles are also finished by following hints. */
async function time(board: BoardletGame, [count, hinted]: number[]): Promise<number[][]> {
  const [deals, hints]: [number[], number[]] = [[], []];
  await board.ready;
  // As a person would, look at the board before asking for anything.
  await new Promise((resolve) => setTimeout(resolve, 500));
  for (let index = 0; index < (count ?? 0); index++) {
    const began = performance.now();
    board.setAttribute("seed", `bench ${index}`);
    await board.ready;
    deals.push(performance.now() - began);
    while (index < (hinted ?? 0) && !board.state?.result) {
      const asked = performance.now();
      const { move } = await board.hint();
      hints.push(performance.now() - asked);
      if (move) board.play(move);
    }
  }
  return [deals, hints];
}

console.log(
  "| Puzzle | New, 99th percentile (of 300 ms) | Slowest hint (of 100 ms) |\n| --- | --- | --- |",
);
await inBrowser(async (open) => {
  for (const attributes of PUZZLES) {
    const page = await open(attributes);
    // A gesture, which fetches the solver.
    await page.getByRole("status").click();
    const [deals = [], hints = []] = await page
      .locator("boardlet-game")
      .evaluate(time, [DEALS, PUZZLES_HINTED]);
    const cells = [
      share(percentile(deals, 99), DEAL_LIMIT_MILLIS),
      share(Math.max(...hints), HINT_LIMIT_MILLIS),
    ];
    console.log(`| \`${attributes}\` | ${cells.join(" | ")} |`);
    await page.close();
  }
});
