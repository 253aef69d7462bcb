// In Chromium, on loopback and with nothing cached: the time from navigation to a playable board.

import { inBrowser, percentile, share } from "./browser";
import { puzzles, twoPlayerGames } from "./command";

const LIMIT_MILLIS = 150;
const VISITS = 9;
const NOTE_WHEN_READY = `<script>
  window.readyAt = document.querySelector("boardlet-game").ready.then(() => performance.now());
</script>`;

console.log("| Game | Playable after, median (of 150 ms) |\n| --- | --- |");
await inBrowser(async (open) => {
  for (const game of [...twoPlayerGames, ...puzzles]) {
    const times: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await open(`game="${game}"`, NOTE_WHEN_READY);
      times.push(await page.evaluate<number>("readyAt"));
      await page.close();
    }
    console.log(`| ${game} | ${share(percentile(times, 50), LIMIT_MILLIS)} |`);
  }
});
