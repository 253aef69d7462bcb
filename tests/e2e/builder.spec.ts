import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { download, openBuilder } from "./builder";
import { boardIn, expect, playsTheComputer, test } from "./support";

const HOSTILE = `"></script><img src=x onerror=alert(1)> $& '&amp;`;

test("a position that is set up by playing it comes back in both snippets", async ({
  page,
  server,
  visit,
}) => {
  const builder = await openBuilder(page, server);
  await builder.field("Board size").selectOption("6");
  await builder.field("Seed").fill(HOSTILE);
  await builder.press("Set up a position");
  for (const name of ["4,5", "3,2"]) await builder.board.cell(name).click();
  await builder.press("Set up a position");
  const { position } = await builder.board.state();
  const [script, frame] = await Promise.all(
    ["#script-snippet", "#frame-snippet"].map((id) => page.locator(id).inputValue()),
  );

  for (const [snippet, place] of [
    [script, page],
    [frame, page.frameLocator("iframe")],
  ]) {
    await visit(snippet, { head: "" });
    const board = boardIn(place);
    await board.ready();
    expect(await board.state()).toMatchObject({ position, moves: ["4,5", "3,2"] });
    await expect(board.element).toHaveAttribute("seed", HOSTILE);
    await board.cell("4,4").click();
    await board.reaches(4);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a puzzle that is set up keeps its secret out of the snippet", async ({ page, server }) => {
  const builder = await openBuilder(page, server);
  await builder.field("Game").selectOption("mastermind");
  await builder.press("Set up a position");
  await expect(page.locator("#script-snippet")).toHaveValue(/ start="~[0-9a-f]{16}"/);
});

test("the downloaded file plays from disk, with its title as text", async ({ page, server }, {
  outputDir,
}) => {
  const builder = await openBuilder(page, server);
  await builder.field("Title").fill(HOSTILE);
  const path = await download(page, "Download one HTML file", outputDir);
  expect(readFileSync(path, "utf8")).not.toContain("<img");

  await page.goto(`${pathToFileURL(path)}?game=othello`);
  await playsTheComputer(boardIn(page));
  await expect(page).toHaveTitle(HOSTILE);
});

test("a bad setting is shown, and nothing is downloaded", async ({ page, server }) => {
  const builder = await openBuilder(page, server);
  await builder.field("Moves each").fill("lots");
  await builder.press("Download one HTML file");
  await expect(page.getByText("Nothing was downloaded. rounds must be")).toBeVisible();
});
