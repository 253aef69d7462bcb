// Random expert boards won from a corner that is only sure not to be a mine. A player is sent
// just what a person would see. Flags: --games N, --seed TEXT, --jsminesweeper COMMAND.

import { createHash } from "node:crypto";
import { BOARDLET, peer, printTable, timed } from "./peers";

const [COLUMNS, ROWS, MINES] = [30, 16, 99];
const CELLS = COLUMNS * ROWS;
const GAMES = Number(peer("games") ?? 20_000);
const SEED = peer("seed") ?? "bench";
/** The peer is much slower, so it is compared on the first boards only. */
const PEER_GAMES = Math.min(GAMES, 500);
const HIDDEN = "#".charCodeAt(0);

const rowOf = (cell: number) => Math.floor(cell / COLUMNS);
const everyCell = Array.from({ length: CELLS }, (_, cell) => cell);
const AROUND = everyCell.map((cell) =>
  everyCell.filter(
    (other) =>
      Math.abs(rowOf(other) - rowOf(cell)) < 2 &&
      Math.abs((other % COLUMNS) - (cell % COLUMNS)) < 2,
  ),
);

class Game {
  private mines = new Set<number>();
  private position = Buffer.from(`${Array(ROWS).fill("#".repeat(COLUMNS)).join("/")} ${MINES}`);
  private safeLeft = CELLS - MINES;
  private isLost = false;

  constructor(index: number) {
    for (let draw = 0; this.mines.size < MINES; draw++) {
      const hash = createHash("sha256").update(`${SEED} ${index} ${draw}`).digest();
      this.mines.add(1 + (hash.readUInt32BE() % (CELLS - 1)));
    }
    this.open(0);
  }

  get isWon(): boolean {
    return this.safeLeft === 0;
  }

  get isRunning(): boolean {
    return !this.isWon && !this.isLost;
  }

  get visible(): string {
    return this.position.toString("latin1");
  }

  play(move: string): void {
    const [, row, column] = /^r(\d+)c(\d+)$/.exec(move) ?? [];
    const cell = (Number(row) - 1) * COLUMNS + Number(column) - 1;
    if (!this.isHidden(cell)) throw new Error(`${move} opens nothing in ${this.visible}`);
    if (this.mines.has(cell)) this.isLost = true;
    else this.open(cell);
  }

  private isHidden(cell: number): boolean {
    return this.position[cell + rowOf(cell)] === HIDDEN;
  }

  private open(cell: number): void {
    const around = AROUND[cell] ?? [];
    const number = around.filter((other) => this.mines.has(other)).length;
    this.position.write(`${number}`, cell + rowOf(cell));
    this.safeLeft--;
    if (number === 0) for (const other of around) if (this.isHidden(other)) this.open(other);
  }
}

/** All the games advance together, so the command is started once a move and not once a game. */
function row(name: string, command: string, count: number): string[] {
  const games = Array.from({ length: count }, (_, index) => new Game(index));
  let seconds = 0;
  for (let running = games; running.length > 0; ) {
    const positions = running.map((game) => game.visible);
    const answers = timed(command, positions);
    seconds += answers.seconds;
    for (const [index, game] of running.entries()) game.play(answers.lines[index] ?? "");
    running = running.filter((game) => game.isRunning);
  }
  const won = games.filter((game) => game.isWon).length / count;
  const error = Math.sqrt((won * (1 - won)) / count);
  return [
    name,
    count.toLocaleString("en"),
    `${(100 * won).toFixed(1)}% ± ${(100 * error).toFixed(1)}`,
    `${((1000 * seconds) / count).toFixed(1)} ms`,
  ];
}

const [ours, theirs] = [`${BOARDLET} move minesweeper`, peer("jsminesweeper")];
const rows = [row("Boardlet", ours, GAMES)];
if (theirs) rows.push(row("Boardlet", ours, PEER_GAMES), row("JSMinesweeper", theirs, PEER_GAMES));
printTable(
  ["Minesweeper", "Expert boards", "Won, with standard error", "Processor time a game"],
  rows,
);
