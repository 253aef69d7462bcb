// The second wasm in Chromium, beside the same work done natively; and its memory.
//
//   --egaroucid-solve    a command that behaves like `boardlet solve othello`, for FFO 40-44

import type { Page } from "@playwright/test";
import { gamesWithData, readPart } from "../scripts/bundle/parts";
import { builtGames, builtWasm } from "../scripts/registry";

import { inBrowser, share } from "./browser";
import { boardlet } from "./command";
import { BOARDLET, checkValues, peer, printTable, suite, timed } from "./peers";

const firstColumn = (rows: string[][]): string[] =>
  rows.map(([line = ""]) => line.replace(/;.*/, ""));
const ADJACENCY = firstColumn(suite("adjacency/endgames.tsv")).filter(
  (line) => line.match(/_/g)?.length === 26,
);
const FFO_40_TO_44 = firstColumn(suite("othello/fforum-40-59.obf")).slice(0, 5);
const CHECKERS = firstColumn(suite("checkers/openings.txt")).slice(0, 5);

// A string, since the compiler would add helpers to a function that the page does not have.
const START = `async (glue, wasm, game, data) => {
  const open = async (packed) => new Response(
    new Response(Uint8Array.fromBase64(packed)).body.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  window.engine = glue();
  window.memory = (await engine({ module_or_path: Uint8Array.fromBase64(wasm) })).memory;
  if (data) engine.supply(game, new Uint8Array(await open(data)));
}`;

async function start(page: Page, game: string): Promise<void> {
  const { glue, wasm: bytes } = builtWasm("strong");
  const wasm = Buffer.from(bytes).toString("base64");
  const data = gamesWithData(builtGames()).includes(game) ? readPart<string>(game) : "";
  await page.evaluate(`(${START})(${glue}, "${wasm}", "${game}", "${data}")`);
}

/** Seconds, and what `work` made of each line. Each is a task of its own, as in a worker. */
async function timeInPage(page: Page, lines: string[], work: string): Promise<[number, string[]]> {
  const results: [number, string][] = [];
  for (const line of lines) {
    const timing = `(line => { const began = performance.now(), made = ${work}; return [performance.now() - began, made]; })`;
    results.push(await page.evaluate(`${timing}(${JSON.stringify(line)})`));
  }
  return [
    results.reduce((sum, [millis]) => sum + millis / 1000, 0),
    results.map(([, made]) => made),
  ];
}

const records = (game: string, lines: string[]): string[] =>
  boardlet(["replay", game, "--export", "record"], lines.join("\n")).trim().split("\n");
const think = (millis: number): string =>
  `engine.think({ revision: 0, task: "move", argument: "computer:6", record: line, seed: "1" }, ${millis}).move`;

const seconds = (time: number): string => `${time.toFixed(2)} s`;

await inBrowser(async (open) => {
  const rows: string[][] = [];
  const work: [title: string, game: string, lines: string[]][] = [
    ["Adjacency, solving 26 empty cells", "adjacency", ADJACENCY],
    [
      "Connect Four, solving 100 of begin-medium",
      "connect-four",
      firstColumn(suite("connect-four/begin-medium.tsv")).slice(0, 100),
    ],
    ["Othello, solving FFO 40-44", "othello", FFO_40_TO_44],
    ["Checkers, level 6's nodes in 5 openings", "checkers", CHECKERS],
  ];
  let othello = 0;
  for (const [title, game, lines] of work) {
    const page = await open("");
    await start(page, game);
    const games = records(game, lines);
    await timeInPage(page, games.slice(0, 3), think(1400));
    await timeInPage(
      page,
      games.slice(0, 1),
      "engine.analyse({ record: line, played: 1e6 }, 3000).depth",
    );
    const megabytes = (await page.evaluate<number>("memory.buffer.byteLength")) / 1e6;

    const solves = game !== "checkers";
    const positions = solves
      ? lines
      : boardlet(["replay", game, "--json"], lines.join("\n"))
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line).position);
    const native = timed(
      `${BOARDLET} ${solves ? `solve ${game}` : `move ${game} --millis 60000`}`,
      positions,
    );
    const [time, answers] = await timeInPage(
      page,
      solves ? lines : games,
      solves ? `engine.solve("${game}", line)` : think(60_000),
    );
    if (solves)
      checkValues(
        "The wasm",
        { lines: answers, seconds: time },
        native.lines.map((line) => line.split(" ")[0] ?? ""),
      );
    if (game === "othello") othello = time;
    rows.push([
      title,
      seconds(native.seconds),
      seconds(time),
      (time / native.seconds).toFixed(2),
      `${megabytes.toFixed(0)} MB`,
    ]);
    await page.close();
  }
  printTable(["Work", "Native", "Wasm", "Ratio (of 1.6)", "A worker's memory"], rows);

  const egaroucid = peer("egaroucid-solve");
  if (egaroucid) {
    const theirs = timed(egaroucid, FFO_40_TO_44).seconds;
    console.log(
      `\nFFO 40-44 by Egaroucid's web build: ${seconds(theirs)} (${(theirs / othello).toFixed(1)} times ours).`,
    );
  }

  let slowest = 0;
  for (const start of ADJACENCY.slice(0, 5)) {
    const page = await open(`start="${start}"`);
    const [millis, text] = await page.evaluate<[number, string]>(`(async (board) => {
      await board.ready;
      const began = performance.now(), { text } = await board.hint();
      return [performance.now() - began, text];
    })(document.querySelector("boardlet-game"))`);
    if (!/best play/i.test(text)) throw new Error(`Not exact: ${text}`);
    slowest = Math.max(slowest, millis);
    await page.close();
  }
  console.log(
    `\nAn exact hint at 26 empty cells, loading the wasm and a worker too: ${share(slowest, 1000)} at most.`,
  );
});
