// Each game under way, and every state that it can be put in from there.

import { SAMPLES } from "../registry";
import { expect } from "../support";

export const SUDOKU =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** Positions whose cells some tests name. A game with no row is tested in its sample position. */
const POSITIONS = {
  adjacency: 'moves="7,6 3,3"',
  "tic-tac-toe": 'moves="2,2 1,2"',
  "connect-four": 'moves="4 4"',
  othello: 'moves="f5 d6"',
  checkers: 'moves="11-15 22-18"',
  sudoku: `start="${SUDOKU}" moves="r1c3=5 r1c4~2"`,
  minesweeper: 'seed="a" moves="r1c1!"',
  mastermind: 'start="2144" moves="1123"',
};

export const GAMES = SAMPLES.map((sample) => {
  const position = POSITIONS[sample.game];
  return position ? { ...sample, attributes: `game="${sample.game}" ${position}` } : sample;
});

export const entryOf = (wanted) => GAMES.find(({ game }) => game === wanted);

export const attributesOf = (wanted) => entryOf(wanted).attributes;

/** What shows that a panel which loads later has been filled. */
const CONTENT = { analysis: ".values li", review: ".slip, .now", search: ".node", online: ".news" };

export async function openPanel(board, panel) {
  if (panel === "online") await board.run((element) => element.invite());
  else await board.run((element, panel) => element.setAttribute("panel", panel), panel);
  await expect(board.element.locator(CONTENT[panel] ?? ".panel").first()).toBeVisible();
}

/** Puts the board in each state in turn, and yields its name. */
export async function* states(board, { panels, isPuzzle }) {
  yield "running";
  if (isPuzzle) {
    await board.run((element) => element.hint());
    yield "hinting";
  }
  await board.run((element) => element.play("resign"));
  yield "finished";
  await board.run((element) => element.undo());
  for (const panel of panels) {
    await openPanel(board, panel);
    yield panel;
  }
}

/** Adds rules to the element's own, as a person's style sheet would. */
export function restyle(board, rules) {
  return board.run((element, rules) => {
    element.shadowRoot.appendChild(document.createElement("style")).textContent = rules;
  }, rules);
}
