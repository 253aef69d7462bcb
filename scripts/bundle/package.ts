// Writes lib/, the npm package's modules and declarations, from a finished dist/.

import { execFileSync } from "node:child_process";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { normalize } from "node:path";
import type { Payload } from "../../www/element/engine";
import { bundle } from "./bundle";
import { PARTS, readPart, SCRIPTS } from "./parts";

const MODULE = { format: "esm", target: "es2022" } as const;

/** The compiler declares all that it reads, but only these are promised. */
const PUBLIC_TYPES = ["package/index.d.ts", "element/element.d.ts", "element/types.d.ts"].map(
  normalize,
);

async function partModule(name: string): Promise<string> {
  if (SCRIPTS.includes(name)) {
    const contents = 'import * as part from "./index"; export default part;';
    const stdin = { contents, resolveDir: `www/${name}` };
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
for (const file of await readdir("lib/types", { recursive: true })) {
  const isInternal = file.endsWith(".d.ts") && !PUBLIC_TYPES.includes(file);
  if (isInternal) await rm(`lib/types/${file}`);
}
