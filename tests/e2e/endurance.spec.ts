// Long use: random actions on every game, and boards that come and go.

import { buildSync } from "esbuild";
import { GAMES } from "./endurance/attributes";
import { attachGauges, growth } from "./endurance/gauges";
import { expect, SCRIPT, tag, test } from "./support";

const ACTIONS = 10_000;
/** Set SEED to try other actions. */
const SEED = process.env.SEED ?? "boardlet";

/** What shows that the actions came to something. `answers` are those of workers. */
const FEWEST = { moves: 100, ends: 10, refusals: 30, answers: 10 };

const [{ text: script }] = buildSync({
  entryPoints: ["tests/e2e/endurance/index.ts"],
  bundle: true,
  globalName: "endurance",
  write: false,
}).outputFiles;
const head = `<script>${script}endurance.hurryTimers()</script>${SCRIPT}`;

// Most of the time would otherwise go in filling pixels.
test.use({ viewport: { width: 400, height: 500 } });

test("500 boards come and go, and leave nothing behind", async ({ visit, page }) => {
  const read = await attachGauges(page);
  await page.exposeFunction("gesture", () => page.keyboard.press("Shift"));
  await visit("", { head });
  const churn = async (rounds) => {
    // A board's share of the wasm's memory is freed when the board is collected.
    for (let from = 0; from < rounds; from += 50) {
      await page.evaluate((from) => endurance.churn(from, from + 50), from);
      await page.requestGC();
    }
  };

  // The first boards load what later ones share. A timer may hold the last for a moment.
  const { nodes } = await read();
  await churn(50);
  await expect.poll(read).toMatchObject({ nodes, workers: 0, audioContexts: 0 });
  const before = await read();
  await churn(500);
  await expect.poll(async () => growth(before, await read())).toEqual({});

  // Every gauge can tell a leak: all of them rise once boards are hidden, and not removed.
  await page.evaluate(() => endurance.hoard(0, 32));
  await expect
    .poll(async () => Object.keys(growth(before, await read())))
    .toEqual(Object.keys(before));
});

async function playsAfresh(board, game) {
  const { legalMoves } = await board.run((element, game) => {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
    const wanted = { game, seed: "last", first: "human", second: "computer:1", panel: "moves" };
    for (const [name, value] of Object.entries(wanted)) element.setAttribute(name, value);
    return element.state;
  }, game);
  await board.element.locator("[data-action=close]").dispatchEvent("click");
  if (legalMoves) {
    for (const name of legalMoves[0].split(/[-x]/))
      await board.cell(game === "connect-four" ? `${name},6` : name).click();
    await board.reaches(2);
  } else {
    await board.button("Hint").click();
    await board.button("Apply").click();
    expect(await board.moves()).not.toEqual([]);
  }
}

for (const game of GAMES) {
  test(`${game} bears 10,000 random actions`, async ({ visit, page }) => {
    const body = `<section>${tag(`game="${game}"`)}</section><section dir="rtl"></section>`;
    const board = await visit(body, { head });
    // Only a real gesture allows sound.
    await board.status.click();
    const tally = await page.evaluate((given) => endurance.pester(...given), [game, SEED, ACTIONS]);
    expect(tally).toMatchObject({ faults: [], actions: ACTIONS });
    for (const [name, least] of Object.entries(FEWEST))
      expect(tally[name], name).toBeGreaterThan(least);
    await playsAfresh(board, game);
  });
}
