// Runs in the page: boards that come, are caught in the middle of something, and go.

import { pause } from "./actions";
import { GAMES } from "./attributes";
import { click, hold } from "./hands";

/** Each of them meets each game in turn. */
const SETTINGS = [
  {},
  { panel: "moves", save: "kept" },
  { first: "computer:6", second: "computer:6" },
  { panel: "analysis" },
  { panel: "review", theme: "dark" },
  { panel: "search" },
  { panel: "settings", seed: "a" },
];

/** The test supplies `gesture`, since only a real one opens an audio context. */
async function mount(round) {
  const board = document.createElement("boardlet-game");
  const settings = SETTINGS[Math.floor(round / GAMES.length) % SETTINGS.length];
  const attributes = { game: GAMES[round % GAMES.length], ...settings };
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  document.querySelector("main").append(board);
  await board.ready;

  const [cell, playable] = ["[data-cell]", "[data-playable]"].map((selector) =>
    board.shadowRoot.querySelector(selector),
  );
  if (round % 9 === 0) {
    cell.focus();
    await gesture();
  }
  click(playable ?? cell);
  hold(cell);
  // Most go at once. Some stay until their panel has filled, or the computer has moved.
  await pause(round % 11 === 0 ? 120 : 0);
  return board;
}

export async function churn(from, to) {
  for (let round = from; round < to; round++) (await mount(round)).remove();
}

/** What a leak would do: these boards are hidden, and never removed. */
export async function hoard(from, to) {
  for (let round = from; round < to; round++) (await mount(round)).style.display = "none";
}
