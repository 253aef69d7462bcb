// The builder's package, run by the scorm-again run-time.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { download, openBuilder } from "./builder";
import { boardIn, expect, playsTheComputer, test } from "./support";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");

async function makePackage({ page, server }, folder, fill) {
  await fill(await openBuilder(page, server));
  const files = unzipSync(
    readFileSync(await download(page, "Download a SCORM 1.2 package", folder)),
  );
  return { manifest: strFromU8(files["imsmanifest.xml"]), lesson: strFromU8(files["index.html"]) };
}

/** Launches the lesson two frames below a learning system that remembers `cmi`. */
async function launch({ page, server }, lesson, cmi = {}) {
  const frame = (address) => `<iframe src="${address}" width="600" height="700"></iframe>`;
  const system = `<script>${RUN_TIME}</script><script>
    API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");</script>`;
  await page.goto(server.publish(system + frame(server.publish(frame(server.publish(lesson))))));
  const place = page.frameLocator("iframe").frameLocator("iframe");
  await boardIn(place).ready();
  const data = () => page.evaluate(() => API.renderCMIToJSONObject().cmi);
  return { board: boardIn(place), notice: place.locator(".notice"), data };
}

test("a graded lesson resumes, and only its first result counts", async ({ page, server }, {
  outputDir,
}) => {
  const title = 'Lab 6 <&"> é';
  const { manifest, lesson } = await makePackage({ page, server }, outputDir, async (builder) => {
    await builder.field("Title").fill(title);
    await page.getByLabel("Graded").check();
  });
  const parsed = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    return [
      xml.querySelector("item title").textContent,
      xml.querySelector("resource").getAttribute("href"),
    ];
  }, manifest);
  expect(parsed).toEqual([title, "index.html"]);

  const first = await launch({ page, server }, lesson);
  await playsTheComputer(first.board);
  const state = await first.board.state();
  await page.evaluate(() => document.querySelector("iframe").remove());
  expect(await page.evaluate(() => API.isTerminated())).toBe(true);
  const { suspend_data, core } = await first.data();
  expect(core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });

  const { board, data, notice } = await launch({ page, server }, lesson, { suspend_data });
  await board.reaches(2);
  expect(await board.state()).toEqual(state);
  await expect(board.button("Undo")).toBeDisabled();
  await board.button("Resign").click();
  expect((await data()).core).toMatchObject({
    lesson_status: "completed",
    score: { raw: "0", max: "100" },
  });
  await expect(notice).toHaveCount(0);

  await board.run((element) => {
    element.newGame();
    element.setAttribute("second", "human");
    element.play("4,4");
    element.play("resign");
  });
  expect([(await board.state()).result, (await data()).core.score.raw]).toEqual(["first", "0"]);
});

test("a draw scores 50, a win 100, and a later loss lowers nothing", async ({ page, server }, {
  outputDir,
}) => {
  const { lesson } = await makePackage({ page, server }, outputDir, async (builder) => {
    await builder.field("X is played by").selectOption("computer:1");
    await builder.field("O is played by").selectOption("");
  });
  const { board, data } = await launch({ page, server }, lesson);
  for (const [moves, score] of [
    ["0,0", "50"],
    ["4,4 3,3 0,0", "100"],
    ["4,4 0,0", "100"],
  ]) {
    await board.run((element, moves) => {
      element.newGame();
      for (const move of moves.split(" ")) element.play(move);
    }, moves);
    expect((await data()).core.score.raw).toBe(score);
  }
});

test("a solved puzzle scores 100, and the longest usual one fits the space", async ({
  page,
  server,
}, { outputDir }) => {
  const { lesson } = await makePackage({ page, server }, outputDir, async (builder) => {
    await builder.field("Game").selectOption("minesweeper");
    await builder.field("Difficulty").selectOption("expert");
    await builder.field("Seed").fill("a");
  });
  const { board, data, notice } = await launch({ page, server }, lesson);
  await board.run(async (element) => {
    while (!element.state.result) element.play((await element.hint()).move);
  });
  expect((await data()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
  await expect(notice).toHaveCount(0);
});

test("damaged resume data is reported, and a later release's is left alone", async ({
  page,
  server,
}, { outputDir }) => {
  const { lesson } = await makePackage({ page, server }, outputDir, () => {});
  await expect(
    (await launch({ page, server }, lesson, { suspend_data: "1:???" })).notice,
  ).toContainText("damaged");
  const { board, data, notice } = await launch({ page, server }, lesson, {
    suspend_data: "2:later",
  });
  await expect(notice).toContainText("later version");
  await playsTheComputer(board);
  expect((await data()).suspend_data).toBe("2:later");
});
