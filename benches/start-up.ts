// In Chromium, on loopback and with nothing cached: the time from navigation to a playable board.

import { builtGames } from "../scripts/registry";
import { inBrowser, percentile, share } from "./browser";

import { printTable } from "./peers";

const LIMIT_MILLIS = 150;
const VISITS = 9;
const NOTE_WHEN_READY = `<script>
  window.readyAt = document.querySelector("boardlet-game").ready.then(() => performance.now());
</script>`;

const BOARDS = [
  ...builtGames().map(({ id }) => `game="${id}"`),
  'game="sudoku" difficulty="expert"',
];

await inBrowser(async (open) => {
  const times = new Map<string, number[]>(BOARDS.map((board) => [board, []]));
  // In turn, so that a slow spell of the machine falls on all alike.
  for (let visit = 0; visit < VISITS; visit++) {
    for (const [board, visits] of times) {
      const page = await open(board, NOTE_WHEN_READY);
      visits.push(await page.evaluate<number>("readyAt"));
      await page.close();
    }
  }
  printTable(
    ["Board", "Playable after, median (of 150 ms)"],
    [...times].map(([board, visits]) => [
      `\`${board}\``,
      share(percentile(visits, 50), LIMIT_MILLIS),
    ]),
  );
});
