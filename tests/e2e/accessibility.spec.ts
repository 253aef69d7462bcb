import AxeBuilder from "@axe-core/playwright";
import { openBuilder } from "./builder";
import { boardIn, expect, tag, test } from "./support";

async function violations(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing on the home page, in any game", async ({ page, server }) => {
      await page.goto(`${server.origin}/index.html`);
      await boardIn(page).ready();
      const links = await page.getByRole("navigation").getByRole("link").all();
      expect(links.length).toBeGreaterThan(1);
      for (const link of links) {
        await link.click();
        expect(await violations(page)).toEqual([]);
      }
    });

    test("axe finds nothing in the builder or in embed.html", async ({ page, server }) => {
      await openBuilder(page, server);
      expect(await violations(page)).toEqual([]);
      await page.goto(`${server.origin}/embed.html`);
      await boardIn(page).ready();
      expect(await violations(page)).toEqual([]);
    });

    for (const size of ["width: 300px; height: 330px", "width: 860px"]) {
      test(`axe finds nothing in any panel, at ${size}`, async ({ open, page }) => {
        const board = await open(`moves="7,6 3,3" style="${size}"`);
        for (const panel of ["Moves", "Share", "Rules", "Settings"]) {
          await board.button(panel).click();
          await page.mouse.move(0, 0);
          expect(await violations(page), panel).toEqual([]);
        }
      });

      test(`axe finds nothing in the teaching panels, at ${size}`, async ({ open, page }) => {
        const board = await open(`game="tic-tac-toe" moves="2,2 1,2" style="${size}"`);
        const filled = { analysis: ".values li", review: ".mistakes li", search: ".node" };
        for (const [panel, content] of Object.entries(filled)) {
          await board.run((element, panel) => element.setAttribute("panel", panel), panel);
          await expect(board.element.locator(content).first()).toBeVisible();
          expect(await violations(page), panel).toEqual([]);
        }
      });
    }

    test("axe finds nothing in a finished game or a message", async ({ visit, page }) => {
      await visit(tag('moves="7,6 0,0"') + tag('size="1"'));
      await expect(boardIn(page, 1).alert).toBeVisible();
      expect(await violations(page)).toEqual([]);
    });
  });
}

test("the opponent's move and the score are spoken, and cells say what they hold", async ({
  open,
}) => {
  const board = await open('second="computer:1" seed="a"');
  await expect(board.cell("6,7")).toHaveAccessibleName("Column 6, row 7: empty, takes 2");
  await board.cell("4,4").click();
  await board.reaches(2);
  const { moves, score } = await board.state();
  await expect(board.status).toContainText(`O played ${moves[1]}`);
  await expect(board.status).toContainText(`Your turn, X. Score: X ${score[0]}, O ${score[1]}.`);
  await expect(board.cell(moves[1])).toHaveAccessibleName(/: O, last move$/);
});

test("colour is not the only cue to a mark or to the turn", async ({ open }) => {
  const board = await open('style="--boardlet-cross: #000; --boardlet-nought: #000"');
  expect(await board.colourAt("1,1")).toBe("#000000");
  expect(await board.colourAt("8,8")).not.toBe("#000000");
  await expect(board.element.locator(".role")).toHaveText(["To move", ""]);
});
