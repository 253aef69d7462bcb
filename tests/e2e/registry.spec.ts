// Some tests need a row for each game. A new game must not slip past them.

import { GAMES as CHECKED_FOR_ACCESS } from "./accessibility/states";
import { GAMES as PESTERED } from "./endurance/attributes";
import { expect, test } from "./support";

test("the accessibility and endurance tests have every game", async ({ open }) => {
  const games = await (await open()).run((element) => element.constructor.games());
  const ids = games.map(({ id }) => id).sort();
  expect(CHECKED_FOR_ACCESS.map(({ game }) => game).sort(), "accessibility/states.ts").toEqual(ids);
  expect(PESTERED.toSorted(), "endurance/attributes.ts").toEqual(ids);
});
