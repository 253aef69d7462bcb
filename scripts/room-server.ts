// Starts `boardlet serve` on loopback, for the tests and the benchmark.

import { spawn } from "node:child_process";
import { once } from "node:events";

export interface RoomServer {
  origin: string;
  port: string;
  processId: number;
  /** As a crash would. */
  kill(): Promise<void>;
}

export async function startRoomServer(
  program: string,
  flags: string[],
  port = "0",
): Promise<RoomServer> {
  const server = spawn(program, ["serve", "--site", "dist", "--port", port, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const [said] = await Promise.race([once(server.stdout, "data"), exited]);
  const origin = String(said).match(/http:\S+/)?.[0];
  if (!origin || !server.pid) throw new Error(`${program} serve did not start.`);
  return {
    origin,
    port: new URL(origin).port,
    processId: server.pid,
    async kill() {
      server.kill("SIGKILL");
      await exited;
    },
  };
}
