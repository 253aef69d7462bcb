import { openBuilder } from "../builder";
import { boardIn, expect, tag, test } from "../support";
import { STANDARDS, violations } from "./axe";
import { attributesOf, entryOf, GAMES, states } from "./states";

/** The themes differ only in colour, so the dark one needs only that rule. */
async function expectNoneInEitherTheme(page, scope, message) {
  expect.soft(await violations(page, STANDARDS, scope), message).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(boardIn(page).element.locator('[data-scheme="dark"]')).toBeAttached();
  expect.soft(await violations(page, ["color-contrast"], scope), `${message}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  await expect(boardIn(page).element.locator('[data-scheme="light"]')).toBeAttached();
}

const wholePage = "html";
const only = (selector) => ({ fromShadowDom: ["boardlet-game", selector] });

// The same code renders every game's panels, and Adjacency's have each kind of field.
for (const entry of GAMES) {
  test(`axe finds nothing in ${entry.game}`, async ({ open, page }) => {
    const board = await open(entry.attributes);
    const panels = entry.game === "adjacency" ? entry.panels : [];
    for await (const state of states(board, { ...entry, panels }))
      await expectNoneInEitherTheme(page, only(panels.includes(state) ? ".panel" : ".root"), state);
  });
}

for (const entry of [entryOf("tic-tac-toe"), { ...entryOf("sudoku"), panels: ["moves"] }]) {
  test(`axe finds nothing in ${entry.game} in an applet's slot`, async ({ open, page }) => {
    const board = await open(`${entry.attributes} style="width: 300px; height: 330px"`);
    for await (const state of states(board, entry))
      expect.soft(await violations(page), state).toEqual([]);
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

test("axe does look inside a board", async ({ open, page }) => {
  await open('style="--boardlet-text: #eee"');
  expect((await violations(page, ["color-contrast"], only(".root"))).join()).toContain("#eeeeee");
});
