import AxeBuilder from "@axe-core/playwright";
import { openBuilder } from "../builder";
import { boardIn, expect, tag, test } from "../support";
import { attributesOf, GAMES, states } from "./states";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** With no frames to look into, axe can run in the page itself, which is much quicker. */
const axeFor = (page) => new AxeBuilder({ page }).setLegacyMode();

async function violations(axe) {
  return (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** The themes differ only in colour, so the dark one needs only that rule. */
async function expectNoneInEitherTheme(page, scope, message) {
  const axe = () => scope(axeFor(page));
  expect.soft(await violations(axe().withTags(TAGS)), message).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(boardIn(page).element.locator('[data-scheme="dark"]')).toBeAttached();
  expect.soft(await violations(axe().withRules("color-contrast")), `${message}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  await expect(boardIn(page).element.locator('[data-scheme="light"]')).toBeAttached();
}

const wholePage = (axe) => axe;
const only = (selector) => (axe) => axe.include({ fromShadowDom: ["boardlet-game", selector] });

test.use({ reducedMotion: "reduce" });

for (const entry of GAMES) {
  test(`axe finds nothing in ${entry.game} or its panels`, async ({ open, page }) => {
    const board = await open(entry.attributes);
    for await (const state of states(board, entry)) {
      const scope = only(entry.panels.includes(state) ? ".panel" : ".root");
      await expectNoneInEitherTheme(page, scope, state);
    }
  });
}

for (const entry of GAMES.filter(({ game }) => ["tic-tac-toe", "sudoku"].includes(game))) {
  test(`axe finds nothing in ${entry.game} in an applet's slot`, async ({ open, page }) => {
    const board = await open(`${entry.attributes} style="width: 300px; height: 330px"`);
    for await (const state of states(board, entry))
      expect.soft(await violations(axeFor(page).withTags(TAGS)), state).toEqual([]);
  });
}

test("axe finds nothing on the home page, in the builder or in embed.html", async ({
  page,
  server,
}) => {
  await openBuilder(page, server);
  await expectNoneInEitherTheme(page, wholePage, "builder");
  for (const name of ["index.html", "index.html?game=sudoku", "embed.html"]) {
    await page.goto(`${server.origin}/${name}`);
    await boardIn(page).ready();
    await expectNoneInEitherTheme(page, wholePage, name);
  }
});

test("axe finds nothing in a message beside another board", async ({ visit, page }) => {
  await visit(tag(attributesOf("othello")) + tag('size="1"'));
  await expect(boardIn(page, 1).alert).toBeVisible();
  await expectNoneInEitherTheme(page, wholePage, "message");
});
