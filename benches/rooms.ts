// 2,000 rooms at once on loopback, each with a move a second: the time from move to opponent.
// `--nats URL` measures that store in place of SQLite. Memory is read from Linux's /proc.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { startRoomServer } from "../scripts/room-server";
import { percentile, share } from "./browser";
import { boardlet } from "./command";
import { BOARDLET, peer, printTable } from "./peers";

const [ROOMS, SECONDS, ROOMS_OPENED_AT_ONCE] = [2000, 30, 50];
const [LIMIT_MILLIS, LIMIT_MEGABYTES] = [50, 300];

interface News {
  type: string;
  room: string;
  turn: number;
  message: string;
}

/** Emits each message by its type. */
async function visit(origin: string, greeting: object): Promise<[WebSocket, string]> {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/rooms`);
  socket.on("message", (data) => {
    const news: News = JSON.parse(String(data));
    socket.emit(news.type, news.type === "error" ? new Error(news.message) : news);
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ ...greeting, version: 1, token: randomUUID() }));
  const [welcome] = await once(socket, "welcome");
  return [socket, (welcome as News).room];
}

async function openRoom(origin: string, record: string): Promise<WebSocket[]> {
  const [host, room] = await visit(origin, { type: "create", record, side: "first" });
  const [guest] = await visit(origin, { type: "join", room, claim: true });
  return [host, guest];
}

/** A move is timed from when it was due, so that a stall cannot hide behind the moves it holds up. */
async function play(players: WebSocket[], moves: string[], begins: number): Promise<number[]> {
  const delays: number[] = [];
  for (const [turn, move] of moves.entries()) {
    const due = begins + 1000 * turn;
    await sleep(due - performance.now());
    const [mover, opponent] = [players[turn % 2], players[1 - (turn % 2)]] as [
      WebSocket,
      WebSocket,
    ];
    // A timer may also fire a little early.
    const began = Math.min(due, performance.now());
    mover.send(JSON.stringify({ type: "move", turn, move }));
    const signal = AbortSignal.timeout(10_000);
    while (((await once(opponent, "room", { signal }))[0] as News).turn <= turn);
    delays.push(performance.now() - began);
  }
  return delays;
}

const record = boardlet(["replay", "adjacency", "--export", "record"], "start").trim();
const cells: string[] = JSON.parse(boardlet(["replay", "adjacency", "--json"], "start")).legalMoves;
// Beside the build, because the system's temporary folder may be in memory.
const folder = mkdtempSync("target/rooms-");
const nats = peer("nats");
const server = await startRoomServer(
  BOARDLET,
  nats ? ["--nats", nats] : ["--data", `${folder}/rooms.db`],
);
try {
  const rooms: WebSocket[][] = [];
  while (rooms.length < ROOMS) {
    const opening = Array.from({ length: ROOMS_OPENED_AT_ONCE }, () =>
      openRoom(server.origin, record),
    );
    rooms.push(...(await Promise.all(opening)));
  }
  const begins = performance.now() + 1000;
  const games = rooms.map((players, index) =>
    play(players, cells.slice(0, SECONDS), begins + (1000 * index) / ROOMS),
  );
  const delays = (await Promise.all(games)).flat();
  const status = readFileSync(`/proc/${server.processId}/status`, "utf8");
  const megabytes = (1024 * Number(status.match(/VmHWM:\s*(\d+)/)?.[1])) / 1e6;
  const memory = `${megabytes.toFixed(0)} MB (${(megabytes / LIMIT_MEGABYTES).toFixed(2)})`;
  const times = [50, 99].map((rank) => share(percentile(delays, rank), LIMIT_MILLIS));
  printTable(
    [
      "Store",
      "Moves",
      "Median (of 50 ms)",
      "99th percentile (of 50 ms)",
      "Peak memory (of 300 MB)",
    ],
    [[nats ? "NATS" : "SQLite", delays.length.toLocaleString("en"), ...times, memory]],
  );
} finally {
  await server.kill();
  rmSync(folder, { recursive: true });
}
