import { expect, test } from "./support";

test("state, play, undo and redo", async ({ open }) => {
  const board = await open('size="4" moves="(2, 3)"');
  expect(await board.state()).toEqual({
    game: "adjacency",
    position: "__XO/_XXO/XX__/XX__ O",
    moves: ["2,3"],
    legalMoves: ["3,1", "4,1", "3,2", "4,2", "1,3", "1,4", "2,4"],
    toMove: "second",
    score: [7, 2],
    result: null,
    reason: null,
  });
  const before = await board.state();
  await expect(board.run((element) => element.play("1,1"))).rejects.toThrow(
    "1,1 is already taken by X.",
  );
  expect(await board.state()).toEqual(before);

  await board.run((element) => element.play("3 2"));
  await board.run((element) => element.undo());
  expect(await board.state()).toEqual(before);
  await board.run((element) => element.redo());
  expect(await board.moves()).toEqual(["2,3", "3,2"]);
  await board.run((element) => element.newGame());
  expect(await board.state()).toEqual(before);
});

test("events bubble in order, even when a listener plays", async ({ open, page }) => {
  const board = await open();
  await board.run((element) => {
    element.addEventListener("boardlet-move", () => element.play("0,0"), { once: true });
  });
  await board.cell("7,6").click();
  expect(
    await page.evaluate(() =>
      events.map(({ type, detail }) => [type, detail.moves, detail.reason]),
    ),
  ).toEqual([
    ["boardlet-move", ["7,6"], null],
    ["boardlet-move", ["7,6", "0,0"], "early"],
    ["boardlet-end", ["7,6", "0,0"], "early"],
  ]);
});

test("a record loads; bad text is refused and the game is kept", async ({ open, page }) => {
  const board = await open('size="5" moves="3,3"');
  const [record, state] = [await board.run((element) => element.record), await board.state()];
  await open('game="tic-tac-toe"');
  await board.run((element, text) => element.load(text), record);
  expect(await board.state()).toEqual(state);

  for (const [text, message] of [
    [record.slice(0, -6), "cut short"],
    [record.replace("boardlet 1", "boardlet 9"), "later version"],
    ["3,3 3,3", "Move 2: 3,3 is already taken by X."],
    [" \n", "no game in that text"],
    ["3".repeat(1_048_577), "limit of 1 MB"],
  ]) {
    await expect(board.run((element, text) => element.load(text), text)).rejects.toThrow(message);
    await expect(board.alert).toContainText(message);
    expect(await page.evaluate(() => events.at(-1).detail.message)).toContain(message);
    expect(await board.state()).toEqual(state);
  }
});

test("a hint is given and shown, but not played", async ({ open }) => {
  const board = await open('game="tic-tac-toe" moves="1,1 2,1 1,2 2,2"');
  expect(await board.run((element) => element.hint())).toEqual({
    move: "1,3",
    text: "Try 1,3. It wins with best play.",
  });
  await expect(board.status).toHaveText("Try 1,3. It wins with best play.");
  expect(await board.moves()).toHaveLength(4);

  await board.run((element) => element.setAttribute("hints", "off"));
  await expect(board.button("Hint")).toBeHidden();
  await expect(board.run((element) => element.hint())).rejects.toThrow("Hints are off");
});

test("ready is there at once, and a script-made element works", async ({ visit, page }) => {
  await visit("");
  const game = await page.evaluate(async () => {
    const element = document.createElement("boardlet-game");
    const { ready } = element;
    document.body.append(element);
    element.setAttribute("game", "Tic-Tac-Toe");
    await ready;
    return element.state.game;
  });
  expect(game).toBe("tic-tac-toe");
});

test("two computers play on by themselves", async ({ open }) => {
  const board = await open('size="4" first="computer:6" second="computer:6"');
  await board.reaches(8);
  expect(await board.state()).toMatchObject({ score: [5, 11], result: "second" });
});
