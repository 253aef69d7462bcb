// Puzzles a second, as whole commands and with proof of uniqueness.
// Peers: --crate COMMAND for the `sudoku` crate, --tdoku COMMAND.

import { BOARDLET, peer, printTable, suite, timed } from "./peers";

/** Each file is repeated until starting a command no longer counts. */
const REPEATS = { "17-clue": 200, top1465: 40, hardest: 16 };
/** The solvers take turns, so a busy spell falls on them alike, and each one's median counts. */
const ROUNDS = 5;

const SOLVERS = [
  { name: "Boardlet", command: `${BOARDLET} solve sudoku` },
  { name: "The `sudoku` crate", command: peer("crate") },
  { name: "tdoku", command: peer("tdoku") },
].flatMap(({ name, command }) => (command ? [{ name, command }] : []));

/** Fails unless every count and every solution is the known one. */
function rate(command: string, rows: string[][]): number {
  const puzzles = rows.map(([puzzle = ""]) => puzzle);
  const { lines, seconds } = timed(command, puzzles);
  const wrong = rows.findIndex(([, count, solution], at) => lines[at] !== `${count} ${solution}`);
  if (wrong >= 0) throw new Error(`${command} is wrong on line ${wrong + 1}: ${lines[wrong]}`);
  return rows.length / seconds;
}

function median(values: number[]): number {
  return [...values].sort((first, second) => first - second)[values.length >> 1] ?? 0;
}

function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function measure(name: string, repeats: number): string[] {
  const rows = Array<string[][]>(repeats)
    .fill(suite(`sudoku/${name}.tsv`))
    .flat();
  const rounds = Array.from({ length: ROUNDS }, () =>
    SOLVERS.map(({ command }) => rate(command, rows)),
  );
  const [ours = 0, ...others] = SOLVERS.map((_, at) => median(rounds.map((all) => all[at] ?? 0)));
  const compared = (theirs: number) => `${rounded(theirs)} (${(ours / theirs).toFixed(1)})`;
  return [name, rounded(ours), ...others.map(compared)];
}

printTable(
  ["Puzzles a second (Boardlet's ratio)", ...SOLVERS.map(({ name }) => name)],
  Object.entries(REPEATS).map(([name, repeats]) => measure(name, repeats)),
);
