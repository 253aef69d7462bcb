// A page words a message with @fluent/bundle, and the command line with the fluent-bundle crate.

import { spawnSync } from "node:child_process";
import { REGISTRY } from "../registry";
import { expect, test } from "../support";

/** Between them they bring out variants, lists, large numbers and messages inside messages. */
const BAD_MOVES = ["?", "{ $x }", "99999", "1,1 1,1", "r1c1=1", "r99c1", "a1", "1-2", "resign 1"];

test("a page and the command line refuse in the same words", async ({ open }) => {
  const board = await open();
  for (const { id, options } of REGISTRY) {
    const cases = [
      ...BAD_MOVES.map((moves) => ["moves", moves]),
      ["start", "?"],
      ...options.map(({ name }) => [name, "99999"]),
    ];
    let compared = 0;
    for (const [name, value] of cases) {
      const given = { seed: "a", [name]: value };
      const refusal = await board.run(
        (element, attributes) => {
          const other = document.createElement(element.localName);
          for (const pair of Object.entries(attributes)) other.setAttribute(...pair);
          return other.ready.catch(({ message }) => message);
        },
        { game: id, ...given },
      );
      if (!refusal) continue;

      const flags = Object.entries(given).map((pair) => `--${pair.join("=")}`);
      const { stderr } = spawnSync("target/debug/boardlet", ["play", id, ...flags], {
        input: "",
      });
      expect.soft(String(stderr), `${id} ${flags}`).toContain(refusal);
      compared++;
    }
    expect(compared, id).toBeGreaterThan(5);
  }
});
