// The exact solver's mean time a position. `solve` never opens the book.
// ./dev bench connect-four --steininger 'COMMAND'

import { BOARDLET, checkValues, peer, printTable, suite, timed } from "./peers";

/** Each suite, and how many of its positions to solve. */
const SUITES: [string, number][] = [
  ["middle-medium", 500],
  ["begin-medium", 200],
  ["begin-hard", 20],
];

function meanMillis(who: string, command: string, rows: string[][]): number {
  const column = (index: number) => rows.map((row) => row[index] ?? "");
  const run = timed(command, column(0));
  checkValues(who, run, column(1));
  return (1000 * run.seconds) / rows.length;
}

const steininger = peer("steininger");
const millis = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

printTable(
  ["Connect Four", "Positions", "Boardlet", ...(steininger ? ["Steininger", "Times as fast"] : [])],
  SUITES.map(([name, count]) => {
    const rows = suite(`connect-four/${name}.tsv`).slice(0, count);
    const ours = meanMillis("Boardlet", `${BOARDLET} solve connect-four`, rows);
    const cells = [name, `${rows.length}`, millis(ours)];
    if (!steininger) return cells;
    const theirs = meanMillis("Steininger", steininger, rows);
    return [...cells, millis(theirs), (theirs / ours).toFixed(1)];
  }),
);
