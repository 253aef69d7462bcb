// What ten times the input costs, for each reader and batch command. It needs GNU time.
// `--megabytes N` sets the larger size, and `--only TEXT` picks the rows that have that text.

import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { AWKWARD, type Input, USUAL, write } from "./inputs";
import { BOARDLET, peer, printTable } from "./peers";

/** A little under the figure, so that 64 is within the limit. */
const LARGER_BYTES = Number(peer("megabytes") ?? 10) * 2 ** 20 - 100;
const MOST_KILOBYTES = 1_000_000;
const MOST_SECONDS = 120;
const FILE = "target/scaling-input.txt";
const PEAK = "target/scaling-peak.txt";

interface Cost {
  /** Of processor time. */
  seconds: number;
  megabytes: number;
}

/** Fails if the command passes a cap, or does not end as it should for that input. */
function cost(input: Input, bytes: number): Cost {
  writeFileSync(FILE, write(input, bytes));
  const script = `ulimit -v ${MOST_KILOBYTES}; TIMEFORMAT='%U %S'
    time command time -q -f %M -o ${PEAK} timeout ${MOST_SECONDS} \
      ${BOARDLET} ${input.command} <${FILE} &>/dev/null`;
  const env = { ...process.env, LC_ALL: "C" };
  const { status, stderr } = spawnSync("bash", ["-c", script], { encoding: "utf8", env });
  if (status !== 0 && !(status === 1 && input.isBad))
    throw new Error(`${input.command}, given ${input.name}, ended with ${status}: ${stderr}`);
  const [user, system] = stderr.split(" ");
  return {
    seconds: Number(user) + Number(system),
    megabytes: Number(readFileSync(PEAK, "utf8")) / 1024,
  };
}

function row(input: Input): string[] {
  const [small, large] = [cost(input, LARGER_BYTES / 10), cost(input, LARGER_BYTES)];
  return [
    `\`${input.command}\`: ${input.name}`,
    `${large.seconds.toFixed(2)} s, ${large.megabytes.toFixed(0)} MB`,
    (large.seconds / small.seconds).toFixed(1),
    (large.megabytes / small.megabytes).toFixed(1),
  ];
}

const isWanted = ({ command, name }: Input) => `${command}: ${name}`.includes(peer("only") ?? "");
printTable(
  ["Input", "Ten times as much takes", "Time ratio", "Peak memory ratio"],
  [...USUAL, ...AWKWARD].filter(isWanted).map(row),
);
for (const file of [FILE, PEAK]) rmSync(file, { force: true });
