// Writes lib/, the npm package's modules and declarations, from a finished dist/.

import { execFileSync } from "node:child_process";
import { mkdir, rm, writeFile } from "node:fs/promises";
import type { Payload } from "../../www/element/engine";
import { bundle } from "./bundle";
import { PARTS, readPart } from "./parts";

const MODULE = { format: "esm", target: "es2022" } as const;

async function partModule(name: string): Promise<string> {
  if (name === "analysis") {
    const contents = 'import * as lessons from "./index"; export default lessons;';
    const stdin = { contents, resolveDir: "www/analysis" };
    return bundle("", { ...MODULE, entryPoints: [], stdin });
  }
  const payload = readPart<Payload | string>(name);
  if (typeof payload === "string") return `export default "${payload}";\n`;
  // Here the worker is a string, which no bundler rewrites.
  const { glue, worker, wasm } = payload;
  return `export default { glue: ${glue}, worker: ${JSON.stringify(worker)}, wasm: "${wasm}" };\n`;
}

await rm("lib", { recursive: true, force: true });
await mkdir("lib");
for (const name of PARTS) await writeFile(`lib/${name}.js`, await partModule(name));
const imports = PARTS.map((name) => `  "${name}": () => import("./${name}.js"),\n`);
await writeFile("lib/parts.js", `export default {\n${imports.join("")}};\n`);
await writeFile(
  "lib/index.js",
  await bundle("www/package/index.ts", { ...MODULE, external: ["./parts.js"] }),
);
execFileSync("tsc", ["--project", "www/package"], { stdio: "inherit" });
