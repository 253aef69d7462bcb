// The guesses that `boardlet move` needs for all the secrets of four pegs and six colours.

import { BOARDLET, peer, printTable, timed } from "./peers";

const MOST_GUESSES = 10;
const SECRETS = Array.from({ length: 6 ** 4 }, (_, index) =>
  String(Number(index.toString(6)) + 1111),
);

function marks(secret: string, guess: string): string {
  const pegsOf = (code: string, colour: string) => code.split(colour).length - 1;
  const exact = [...secret].filter((colour, place) => colour === guess[place]).length;
  let shared = 0;
  for (const colour of "123456") shared += Math.min(pegsOf(secret, colour), pegsOf(guess, colour));
  return `${exact},${shared - exact}`;
}

function row(name: string, command: string): string[] {
  // Each position that is reached, with the secrets that lead to it.
  let running = new Map([["", SECRETS]]);
  let [total, rounds, seconds] = [0, 0, 0];
  while (running.size > 0) {
    if (++rounds > MOST_GUESSES) throw new Error(`${name} needs over ${MOST_GUESSES} guesses`);
    const games = [...running];
    const answers = timed(
      command,
      games.map(([position]) => position || "start"),
    );
    seconds += answers.seconds;
    running = new Map();
    for (const [index, [position, secrets]] of games.entries()) {
      const guess = answers.lines[index] ?? "";
      total += secrets.length;
      for (const secret of secrets.filter((secret) => secret !== guess)) {
        const next = `${position} ${guess}=${marks(secret, guess)}`.trim();
        running.set(next, [...(running.get(next) ?? []), secret]);
      }
    }
  }
  return [name, total.toLocaleString("en"), `${rounds}`, `${seconds.toFixed(2)} s`];
}

const other = peer("peer");
printTable(
  ["Mastermind", "Guesses for 1,296 secrets", "Most for one", "Processor time"],
  [row("Boardlet", `${BOARDLET} move mastermind`), ...(other ? [row("Peer", other)] : [])],
);
