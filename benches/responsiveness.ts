// Plays each game at level 6 in Chromium. Prints the longest task on the main thread, and the
// longest wait for a move, each as a share of its limit.

import { twoPlayerIds } from "../scripts/registry";
import type { BoardletGame } from "../www/element/element";
import { inBrowser, share } from "./browser";

const TASK_LIMIT_MILLIS = 50;
const MOVE_LIMIT_MILLIS = 2000;
const MOST_MOVES = 60;

/** Runs in the page: the waits between the moves of a game, once it has been started. */
function timeMoves(board: BoardletGame, mostMoves: number): Promise<number[]> {
  return new Promise((resolve) => {
    const waits: number[] = [];
    let since = performance.now();
    board.addEventListener("boardlet-move", () => {
      waits.push(performance.now() - since);
      since = performance.now();
      if (waits.length === mostMoves || board.state?.result) resolve(waits);
    });
    board.setAttribute("first", "computer:6");
    board.setAttribute("second", "computer:6");
  });
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  args: { name?: string };
}

function longestTaskMillis(trace: Buffer): number {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const thread = (event: TraceEvent): string => `${event.pid}/${event.tid}`;
  const mainThreads = new Set(
    events.filter((event) => event.args?.name === "CrRendererMain").map(thread),
  );
  const tasks = events.filter(
    (event) => event.name === "RunTask" && mainThreads.has(thread(event)),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  return tasks.reduce((longest, task) => Math.max(longest, task.dur ?? 0), 0) / 1000;
}

console.log(
  "| Game | Moves | Longest task (of 50 ms) | Longest move (of 2 s) |\n| --- | --- | --- | --- |",
);
await inBrowser(async (open, browser) => {
  for (const game of twoPlayerIds()) {
    const page = await open(`game="${game}" seed="bench"`);
    // A gesture, so that sound plays too.
    await page.getByRole("status").click();
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    const waits = await page.locator("boardlet-game").evaluate(timeMoves, MOST_MOVES);
    const task = longestTaskMillis(await browser.stopTracing());
    const cells = [
      game,
      waits.length,
      share(task, TASK_LIMIT_MILLIS),
      share(Math.max(...waits), MOVE_LIMIT_MILLIS),
    ];
    console.log(`| ${cells.join(" | ")} |`);
    await page.close();
  }
});
