// Runs in the page: random actions on its board, with checks along the way.

import { actionsOn } from "./actions";
import { diceFor } from "./dice";
import { checkProgress, checkState, isRefusal } from "./invariants";

const ACTIONS_BETWEEN = { stateChecks: 25, progressChecks: 250 };
const ACTIONS_REPORTED = 12;

/** It goes on past `turns`, up to ten times as long, until the tally has reached `fewest`. */
export async function pester(game, seed, turns, fewest) {
  const board = document.querySelector("boardlet-game");
  const judge = document.createElement("boardlet-game");
  await Promise.all([board.ready, judge.ready]);

  const dice = diceFor(seed);
  // Deals and the computer's choices then repeat too. When a worker answers is still up to it.
  Math.random = diceFor(`${seed} deals`).share;

  const tally = { moves: 0, ends: 0, refusals: 0, answers: 0, faults: [] };
  const done = [];
  const blame = ({ message }) =>
    tally.faults.push(`${message} After ${done.length}: ${done.slice(-ACTIONS_REPORTED)}`);
  const hear = (error) => (isRefusal(error) ? tally.refusals++ : blame(error));
  const attempt = (call) => (async () => call())().catch(hear);
  board.addEventListener("boardlet-move", () => tally.moves++);
  board.addEventListener("boardlet-end", () => tally.ends++);
  board.addEventListener("boardlet-error", ({ detail }) => hear(detail));
  addEventListener("error", blame);
  addEventListener("unhandledrejection", ({ reason }) => blame(reason));
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", () => tally.answers++);
    }
  };

  const { actions, stop } = actionsOn(board, game, dice, attempt);
  const lots = Object.entries(actions).flatMap(([name, [share]]) => Array(share).fill(name));
  const isShort = () => Object.entries(fewest).some(([name, least]) => tally[name] < least);
  try {
    while (done.length < (isShort() ? 10 * turns : turns) && tally.faults.length === 0) {
      const name = dice.pick(lots);
      done.push(name);
      const wait = actions[name][1]();
      if (wait instanceof Promise) await wait;
      if (done.length % ACTIONS_BETWEEN.stateChecks === 0) checkState(board, judge);
      if (done.length % ACTIONS_BETWEEN.progressChecks === 0) await checkProgress(board);
    }
  } catch (error) {
    blame(error);
  }
  stop();
  return tally;
}
