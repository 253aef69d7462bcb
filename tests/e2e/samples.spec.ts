// What earlier releases stored in browsers, links and learning systems.

import { readFileSync } from "node:fs";
import { launch, makePackage } from "./lesson";
import { boardIn, expect, html, tag, test } from "./support";

const samples = (name) => JSON.parse(readFileSync(`tests/samples/format-1/${name}.json`, "utf8"));

/** As this release writes it, which a later format would change. */
async function holds(board, record) {
  const wanted = await board.run(async (_, record) => {
    const other = document.createElement("boardlet-game");
    await other.ready;
    other.load(record);
    return other.state;
  }, record);
  expect(wanted.moves.join(" ")).toBe(record.match(/moves=(.*); end/)[1]);
  await expect.poll(board.state).toEqual(wanted);
  await expect(board.alert).toBeHidden();
}

test("every record of format 1 opens whole", async ({ open }) => {
  const board = await open();
  for (const { record, state } of samples("records")) {
    await board.run((element, record) => element.load(record), record);
    expect(await board.state()).toMatchObject({ ...state, moves: state.moves.split(" ") });
  }
});

for (const { attributes, storage, link, record, second, seconds } of samples("saves")) {
  test(`a save of format 1 opens whole: ${attributes}`, async ({ open, page }) => {
    await page.addInitScript((storage) => Object.assign(localStorage, storage), storage);
    const board = await open(`${attributes} panel="${second ? "settings" : "rules"}"`);
    await holds(board, record);
    if (second) await expect(board.element.getByLabel("O is played by")).toHaveValue(second);
    if (seconds) {
      const shown = await board.element.getByText(/^\d+:\d\d$/).textContent();
      const [minutes, rest] = shown.split(":").map(Number);
      expect(60 * minutes + rest).toBeGreaterThanOrEqual(seconds);
    }
  });

  test(`a link of format 1 opens whole: ${attributes}`, async ({ page, server }) => {
    await page.goto(server.publish(html(tag())) + link);
    await holds(boardIn(page), record);
  });
}

test("a turn that was sent by link in format 1 can be answered", async ({ page, server }) => {
  const { link, moves } = samples("turn");
  await page.goto(server.publish(html(tag())) + link);
  const board = boardIn(page);
  await board.reaches(moves.length);
  await board.cell("c3").click();
  expect(await board.moves()).toEqual([...moves, "c3"]);
  await expect(board.element.getByLabel("Link to send")).toHaveValue(/#boardlet-turn=second\./);
});

for (const { game, suspend_data, record } of samples("scorm")) {
  test(`a lesson of format 1 resumes: ${game}`, async ({ page, server }, { outputDir }) => {
    const { lesson } = await makePackage({ page, server }, outputDir, (builder) =>
      builder.field("Game").selectOption(game),
    );
    const { board, notice } = await launch({ page, server }, lesson, { suspend_data });
    await holds(board, record);
    await expect(notice).toHaveCount(0);
  });
}
