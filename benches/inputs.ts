// Inputs of any size for the command line: usual ones, and shapes that are awkward to read.

export interface Input {
  name: string;
  command: string;
  /** What is repeated to fill the size. */
  unit: string;
  /** What comes before and after that, given the size. */
  frame?: (bytes: number) => [string, string];
  /** Its share of the size, where each unit is much work. */
  share?: number;
  /** Whether some of it is refused. */
  isBad?: boolean;
}

const SUDOKU = "......6.8...37.92.8..2.6.4..9...1.8.5.......2.7.5...9..5.1.4..9.64.52...7.1......";
const SUDOKU_GRID = SUDOKU.replace(/.{9}/g, "$&\n");
const OBF = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X;`;
const RECORD = "boardlet 1; game=adjacency; size=4; start=start; moves=2,3 3,2; end";
const PDN = '[Event "A game"]\n1. 11-15 {usual} 23-19 (1... 22-18) 2. 8-11 22-17 *\n\n';

function usual(command: string, name: string, unit: string, share = 1): Input {
  return { command, name, unit, share };
}

function awkward(command: string, name: string, unit: string, frame?: Input["frame"]): Input {
  return { command, name, unit, frame, isBad: true };
}

/** Each of these has a message, which takes longer to print than the line does to read. */
function badLines(command: string, unit = "bad\n"): Input {
  return { ...awkward(command, "bad lines", unit), share: 0.1 };
}

export const USUAL: Input[] = [
  usual("replay adjacency", "records", `${RECORD}\n`),
  usual("replay adjacency --json", "moves", "7,6 3,3 4,4 5,5\n", 0.2),
  usual("replay tic-tac-toe", "moves", "2,2 1,1 1,3 3,1 2,3 2,1\n", 0.5),
  usual("replay connect-four", "columns", "445332215\n", 0.2),
  usual("replay othello", "transcripts", "f5d6c3d3c4\n", 0.2),
  usual("replay othello", "OBF", `${OBF}\n`),
  usual("replay othello", "GGF, on one line", "(;GM[Othello]PB[Ada]PW[Alan]B[f5]W[d6];)"),
  usual("replay checkers", "PDN", PDN),
  usual("replay sudoku", "lines", `${SUDOKU}\n`, 0.05),
  usual("replay minesweeper", "grids", "..*.\n....\n*...\nr1c1\n\n", 0.5),
  usual("replay mastermind", "games", "3632: 1122 1344 3526\n", 0.2),
  usual("solve tic-tac-toe", "positions", "XX_/OO_/___ X\n", 0.05),
  usual("solve sudoku", "lines", `${SUDOKU}\n`),
  usual("solve sudoku", "grids", `Grid\n${SUDOKU_GRID}\n`),
  usual("solve sudoku", "XML, on one line", `<game data="${SUDOKU}"/>`),
  usual("explain sudoku", "lines", `${SUDOKU}\n`, 0.02),
  usual("analyze tic-tac-toe", "positions", "XX_/OO_/___ X\n", 0.02),
  usual("move othello --player greedy", "positions", `${OBF}\n`),
  usual("move minesweeper", "positions", "01#/01#/011 1\n", 0.2),
  usual("match tic-tac-toe --first random --second random --openings -", "openings", "2,2\n", 0.1),
  usual("play adjacency", "moves and undos", "7 6\nundo\n", 0.05),
];

export const AWKWARD: Input[] = [
  awkward("replay adjacency", "one line of moves", "1 "),
  awkward("replay adjacency", "one position", "/", () => ["", " X"]),
  awkward("replay adjacency", "a record's fields", "=;", () => ["boardlet 1;", "end"]),
  awkward("replay connect-four", "one line of moves", "4"),
  awkward("replay othello", "one line of moves", "f5"),
  awkward("replay othello", "open brackets", "[", () => ["(;", ""]),
  {
    ...awkward("replay othello", "move numbers", "2\n", (bytes) => [`${"0".repeat(bytes)}1\n`, ""]),
    share: 0.5,
  },
  {
    ...awkward("replay othello", "bad games after spaces", "(;", (bytes) => [
      " ".repeat(bytes),
      "",
    ]),
    share: 0.05,
  },
  awkward("replay checkers", "open variations", "("),
  awkward("replay checkers", "open comments", "{"),
  awkward("replay checkers", "one move", "1-", () => ["", "1"]),
  awkward("replay checkers", "a record's moves", "a ", () => [
    "boardlet 1; game=checkers; start=start; moves=",
    "; end",
  ]),
  awkward("replay sudoku", "one line of moves", "a ", () => ["r1c1=4 ", ""]),
  awkward("move sudoku", "one start", "a "),
  awkward("replay minesweeper", "one line of moves", "a ", () => ["r1c1 ", ""]),
  {
    ...awkward("replay minesweeper", "a long row, then short ones", "..\n\n", (bytes) => [
      `${" .".repeat(bytes / 2)}\n`,
      "",
    ]),
    share: 0.5,
  },
  awkward("replay mastermind", "one line of marks", "="),
  awkward("solve sudoku", "blank lines", "\n", () => ["bad", ""]),
  awkward("solve sudoku", "one endless grid", "1\n"),
  awkward("play checkers", "one line", "1 "),
  {
    ...usual("play minesweeper --start '../.*'", "a long game, undone", "undo\n", 0.009),
    frame: (bytes) => ["r2c2!\n".repeat(bytes / 5), ""],
  },
  badLines("replay checkers"),
  badLines("replay minesweeper", "bad\n*/*\n"),
  badLines("solve othello"),
  badLines("solve sudoku"),
];

export function write({ unit, frame, share = 1 }: Input, size: number): string {
  const bytes = Math.floor(size * share);
  const [before, after] = frame?.(bytes) ?? ["", ""];
  return before + unit.repeat(bytes / unit.length) + after;
}
