// A greedy Adjacency bot: it takes the cell that captures most.
//
// boardlet match adjacency --first 'exec:node bot.mjs' --second random

import { createInterface } from "node:readline";

/**
 * @param {string} position Its rows from the top, then the side to move: __OO/__OO/XX__/XX__ X.
 * @returns {string}
 */
function choose(position) {
  const [board = "", side] = position.split(" ");
  const rows = board.split("/").reverse();
  const opponent = side === "X" ? "O" : "X";
  let best = { move: "", captures: -1 };
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => rows[y + dy]?.[x + dx]));
      const captures = around.filter((other) => other === opponent).length;
      if (mark === "_" && captures > best.captures) best = { move: `${x + 1},${y + 1}`, captures };
    }
  }
  return best.move;
}

for await (const line of createInterface({ input: process.stdin })) console.log(choose(line));
