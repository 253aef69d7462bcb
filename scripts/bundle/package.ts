// Writes lib/, the npm package's module and declarations, from a finished dist/.

import { execFileSync } from "node:child_process";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { runInNewContext } from "node:vm";
import type { Payload } from "../../www/element/engine";
import { bundle } from "./bundle";

const currentScript: { payload?: Payload } = {};
runInNewContext(await readFile("dist/boardlet-engine.js", "utf8"), { document: { currentScript } });
if (!currentScript.payload) throw new Error("dist/boardlet-engine.js holds no engine.");
const { glue, worker, wasm } = currentScript.payload;

await rm("lib", { recursive: true, force: true });
await mkdir("lib");
// Here the worker is a string, which no bundler rewrites.
await writeFile(
  "lib/engine.js",
  `export default { glue: ${glue}, worker: ${JSON.stringify(worker)}, wasm: "${wasm}" };\n`,
);
await writeFile(
  "lib/index.js",
  await bundle("www/package/index.ts", {
    format: "esm",
    external: ["./engine.js"],
    target: "es2022",
  }),
);
execFileSync("tsc", ["--project", "www/package"], { stdio: "inherit" });
