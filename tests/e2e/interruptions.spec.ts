// A board that is changed, moved or removed in the middle of something.

import { expect, test } from "./support";

test.use({ reducedMotion: "no-preference" });

/** Notes each worker that starts, and each task that one is given. */
async function watchWorkers(page) {
  await page.addInitScript(() => {
    Object.assign(window, { hired: 0, tasks: [] });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      if (question.request) tasks.push(question.request.task);
      else hired++;
      postMessage.call(this, question);
    };
  });
}

test("a board that is moved keeps its panel's styles", async ({ open }) => {
  const board = await open('game="tic-tac-toe" panel="analysis"');
  await expect(board.element.locator(".values li")).toHaveCount(9);
  await board.run((element) => document.body.append(element));
  await expect(board.element.locator(".values")).toHaveCSS("list-style-type", "none");
});

test("a board that is moved about another document has one copy of its styles", async ({
  open,
}) => {
  const board = await open();
  const copies = await board.run((element) => {
    const { body } = document.body.appendChild(document.createElement("iframe")).contentDocument;
    for (let moves = 0; moves < 3; moves++) body.append(element);
    return element.shadowRoot.querySelectorAll("style").length;
  });
  expect(copies).toBe(1);
});

test("a listener may turn a board under analysis into a puzzle", async ({ open }) => {
  const board = await open('game="tic-tac-toe" panel="analysis"');
  await expect(board.element.locator(".values li")).toHaveCount(9);
  await board.run((element) => {
    const change = () => {
      element.setAttribute("game", "mastermind");
      return element.state;
    };
    element.addEventListener("boardlet-change", change, { once: true });
    element.play("2,2");
  });
  await expect(board.element.locator(".values")).toHaveCount(0);
  await expect(board.alert).toBeHidden();
});

test("a board that a listener removes sets no worker going", async ({ open, page }) => {
  await watchWorkers(page);
  const board = await open('game="tic-tac-toe" second="random"');
  await board.run(async (element) => {
    const remove = () => {
      element.remove();
      return element.state;
    };
    element.addEventListener("boardlet-change", remove, { once: true });
    element.play("2,2");
    await new Promise((resolve) => setTimeout(resolve));
  });
  expect(await page.evaluate(() => hired)).toBe(0);
});

test("a board that was removed while it looked for a hint does not wait for ever", async ({
  open,
}) => {
  const board = await open('game="tic-tac-toe"');
  await board.run(async (element) => {
    element.shadowRoot.querySelector("[data-action=hint]").click();
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
  });
  await expect(board.status).toContainText("X to move.");
});

test("undoing a move that is quickly answered does not cost a new worker", async ({
  open,
  page,
}) => {
  await watchWorkers(page);
  await page.clock.install();
  const board = await open('game="mastermind" play-as="maker"');
  // With the clock stopped, no worker is too slow.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  for (let undos = 0; undos < 5; undos++) {
    await board.run(async (element) => {
      element.play("=1,1");
      for (let turns = 0; turns < 10; turns++) await Promise.resolve();
      element.undo();
    });
  }
  expect(await page.evaluate(() => [tasks.length > 1, hired <= 2])).toEqual([true, true]);
});

test("a seeded board opens a game that was left before its mines were laid", async ({ open }) => {
  const flags = ["r1c1!", "r1c2!", "r5c5!"];
  const left = await open(`game="minesweeper" columns="5" rows="5" mines="1"`);
  const record = await left.run((element, flags) => {
    for (const flag of flags) element.play(flag);
    return element.record;
  }, flags);
  const board = await open('game="minesweeper" seed="a"');
  await board.run((element, record) => element.load(record), record);
  expect((await board.state()).position).toBe("FF###/#####/#####/#####/####F 1");
  await board.cell("r3c3").click();
  await board.reaches(4);
});

test("many moves in one script are painted once", async ({ open }) => {
  const board = await open();
  const paintings = await board.run(async (element) => {
    let paintings = 0;
    const context = element.shadowRoot.querySelector("canvas").getContext("2d");
    context.clearRect = () => paintings++;
    while (!element.state.result) element.play(element.state.legalMoves[0]);
    await Promise.resolve();
    return paintings;
  });
  expect(paintings).toBe(1);
});
