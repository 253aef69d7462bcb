import { expect, tag, test } from "./support";

const BAD = [
  ['game="chess"', /game must be adjacency.* not "chess"/],
  ['size="9"', /size must be a whole number from 4 to 8, not "9"/],
  ['capture="diagonal"', /capture must be all or orthogonal/],
  ['rounds="x"', /rounds must be a whole number/],
  ['server="games.example.edu"', /server must be an address/],
  ['server="localhost:8080"', /server must be an address/],
  ['server="http://"', /server must be an address/],
  ['second="computer:7"', /second must be computer:1 to computer:6/],
  ['start="XO"', /start: A position is its rows/],
  ['moves="7,6 7,6"', /moves: Move 2: 7,6 is already taken/],
  ['controls="some"', /controls must be full, minimal or none/],
  ['theme="blue"', /theme must be auto, light or dark/],
  ['sound="loud"', /sound must be on, off, true or false/],
  ['orientation="up"', /orientation must be first or second/],
  ['game="<img src=x onerror=alert(1)>"', /not "<img src=x onerror=alert\(1\)>"/],
];

test("a bad attribute is named, with what it accepts", async ({ visit, page }) => {
  for (const [attribute, message] of BAD) {
    const board = await visit(tag(attribute));
    await expect(board.ready()).rejects.toThrow(message);
    await expect(board.alert).toHaveText(message);
    expect(await page.evaluate(() => events.map((event) => event.type))).toEqual([
      "boardlet-error",
    ]);
  }
});

test("a bad change keeps the game, and mending it clears the message", async ({ open }) => {
  const board = await open();
  await board.cell("7,6").click();
  await board.run((element) => element.setAttribute("size", "12"));
  await expect(board.alert).toContainText("size must be");
  await board.cell("3,3").click();
  await board.run((element) => element.removeAttribute("size"));
  await board.ready();
  await expect(board.alert).toBeHidden();
  expect(await board.moves()).toEqual(["7,6", "3,3"]);
});

test("changes in one task apply together", async ({ open, page }) => {
  const board = await open('moves="7,6"');
  const state = await board.run((element) => {
    element.setAttribute("game", "tic-tac-toe");
    element.setAttribute("size", "not for this game");
    element.setAttribute("moves", "2,2");
    return element.state;
  });
  expect(state.position).toBe("___/_X_/___ O");
  expect(await page.evaluate(() => events)).toEqual([]);
});

test("some attributes restart the game and the others keep it", async ({ open }) => {
  const board = await open();
  const movesAfter = (name, value) =>
    board.run(
      (element, [name, value]) => {
        element.newGame();
        element.play("4,4");
        element.setAttribute(name, value);
        return element.state.moves.length;
      },
      [name, value],
    );
  for (const kept of [
    "theme=dark",
    "sound=off",
    "first=random",
    "first=human",
    "panel=rules",
    "save=a",
    "class=b",
  ]) {
    expect(await movesAfter(...kept.split("=")), kept).toBe(1);
  }
  for (const restarted of ["seed=a", "size=6", "rounds=9", "capture=orthogonal"]) {
    expect(await movesAfter(...restarted.split("=")), restarted).toBe(0);
  }
});

test("controls shows all, some or none of the buttons", async ({ open }) => {
  const names = async (controls) =>
    (await open(`controls="${controls}"`)).element.getByRole("button").allInnerTexts();
  expect(await names("full")).toHaveLength(10);
  expect(await names("minimal")).toEqual(["Undo", "Redo", "Hint", "New"]);
  expect(await names("none")).toEqual([]);
});

test("the theme follows the system unless it is set, and a page can restyle it", async ({
  open,
  page,
}) => {
  const board = await open();
  const cell = () => board.colourAt("4,4", 0.25);
  expect(await cell()).toBe("#fffefb");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(cell).toBe("#2b2f38");
  await board.run((element) => element.setAttribute("theme", "light"));
  expect(await cell()).toBe("#fffefb");
  await board.run((element) => element.style.setProperty("--boardlet-cell", "#123456"));
  expect(await cell()).toBe("#123456");
  await page.addStyleTag({ content: "boardlet-game::part(status) { color: rgb(1, 2, 3) }" });
  await expect(board.status).toHaveCSS("color", "rgb(1, 2, 3)");
});
