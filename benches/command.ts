import { execFileSync } from "node:child_process";

export const twoPlayerGames = ["adjacency", "tic-tac-toe", "connect-four", "othello", "checkers"];
export const puzzles = ["sudoku", "minesweeper", "mastermind"];

export function boardlet(parameters: string[], input = ""): string {
  return execFileSync("target/release/boardlet", parameters, { input, encoding: "utf8" });
}
