// The files that boardlet.js loads. Each is a classic script that leaves a payload on its element.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { fileOf } from "../../www/element/parts";
import { bundle } from "./bundle";

/** The games that have a book or weights to load. A puzzle's are built into the first wasm. */
export const GAMES_WITH_DATA = readdirSync("data")
  .filter((file) => file.endsWith(".bin") && file !== "mastermind.bin")
  .map((file) => basename(file, ".bin"));

export const PARTS = ["engine", "strong", "analysis", ...GAMES_WITH_DATA];

export function dataScript(game: string): string {
  const packed = gzipSync(readFileSync(`data/${game}.bin`), { level: 9 }).toString("base64");
  return `document.currentScript.payload="${packed}";\n`;
}

export async function analysisScript(): Promise<string> {
  const code = await bundle("www/analysis/index.ts", { globalName: "lessons" });
  return `(()=>{${code}document.currentScript.payload=lessons})();\n`;
}

/** What a part in a finished dist/ holds. */
export function readPart<Payload>(name: string): Payload {
  const currentScript: { payload?: Payload } = {};
  const run = new Function("document", readFileSync(`dist/${fileOf(name)}`, "utf8"));
  run({ currentScript });
  if (!currentScript.payload) throw new Error(`dist/${fileOf(name)} holds nothing.`);
  return currentScript.payload;
}
