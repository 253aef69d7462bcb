// What must be true of a board, whatever has been done to it.

import { pause } from "./actions";

const PATIENCE_MILLIS = 30_000;

/** A refusal is a sentence for a person. These are what a slip in a script or the wasm says. */
const CRASH =
  /unreachable|recursive use|null pointer|undefined|Cannot read|not a function|\bnull\b/;

export function isRefusal(error) {
  return (error.name ?? "Error") === "Error" && !CRASH.test(error.message);
}

function insist(holds, complaint) {
  if (!holds) throw new Error(complaint);
}

export async function until(holds, complaint) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  while (!holds()) {
    insist(Date.now() < deadline, complaint);
    await pause(2);
  }
}

/** `judge` is a board that nothing else touches. */
export function checkState(board, judge) {
  const [record, state] = [board.record, JSON.stringify(board.state)];
  // Reading deals a puzzle that is still out, and a listener may answer that with another game.
  if (record !== board.record) return checkState(board, judge);
  judge.load(record);
  insist(JSON.stringify(judge.state) === state, `${record} does not replay to ${state}`);

  const all = (selector) => board.shadowRoot.querySelectorAll(selector);
  insist(all('[data-cell][tabindex="0"]').length === 1, "The board is not one stop for Tab.");
  insist(board.state.toMove || !all("[data-draggable]").length, "A finished game can be dragged.");
  for (const list of all(".values"))
    insist(getComputedStyle(list).listStyleType === "none", "The analysis has lost its styles.");
}

/** A status that ends in an ellipsis promises that something is coming. */
export function checkProgress(board) {
  const status = () => board.shadowRoot.querySelector("[role=status]").textContent;
  const [said, record] = [status(), board.record];
  const hasGoneOn = () => !status().includes("…") || board.record !== record;
  return until(hasGoneOn, `The board is stuck at "${said}" in ${record}`);
}
