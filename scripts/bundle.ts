// Trunk's last step. Turns its wasm and glue into boardlet-engine.js, and bundles the TypeScript.

import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script: use ./dev build.");

// Old enough that a browser which cannot run the wasm still reads the script that tells it so.
const target = ["es2019", "chrome111", "firefox113", "safari16.4"];
const common = { bundle: true, minify: true, target } satisfies BuildOptions;

const cssAsText: Plugin = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles.map((file) => file.text).join(""), loader: "text" };
    });
  },
};

async function packEngine(folder: string): Promise<void> {
  const [gluePath, wasmPath] = [join(folder, "boardlet.js"), join(folder, "boardlet_bg.wasm")];
  const glue = await readFile(gluePath, "utf8");
  const wasm = gzipSync(await readFile(wasmPath), { level: 9 }).toString("base64");
  const script = `document.currentScript.payload = { glue: function () { ${glue}; return wasm_bindgen; }, wasm: "${wasm}" };`;
  // No target: a helper added outside the glue's function would be missing in the worker.
  await writeFile(
    join(folder, "boardlet-engine.js"),
    (await transform(script, { minify: true })).code,
  );
  await Promise.all([rm(gluePath), rm(wasmPath)]);
}

// Trunk's glue has the name of our public script, so it goes first.
await packEngine(staging);
await Promise.all([
  build({
    ...common,
    entryPoints: { boardlet: "www/element/index.ts" },
    outdir: staging,
    plugins: [cssAsText],
  }),
  build({ ...common, entryPoints: ["www/site/site.ts", "www/site/site.css"], outdir: staging }),
]);
