import { readFile } from "node:fs/promises";
import { gzipAsync } from "@gfx/zopfli";
import { transform } from "esbuild";
import type { Bindings } from "../../www/element/engine";
import type { GameOutline } from "../../www/element/parameters";

export interface PackedEngine {
  /** A classic script that leaves a `Payload` on its own element. */
  script: string;
  /** The worker's program alone. */
  worker: string;
}

export async function packEngine(glue: string, wasm: Buffer): Promise<PackedEngine> {
  const typed = await readFile("www/element/worker.ts", "utf8");
  const serve = (await transform(typed.replaceAll("export ", ""), { loader: "ts" })).code;
  const functions = `${serve}; function glue() { ${glue}; return wasm_bindgen; }`;
  // Zopfli writes ordinary gzip, about 4% smaller than zlib's best.
  const packed = Buffer.from(await gzipAsync(wasm, { numiterations: 3 })).toString("base64");
  // The worker's text is taken from the functions themselves, so the glue is sent only once.
  const payload = `{ glue, worker: "(" + serve + ")(" + glue + ")", wasm: "${packed}" }`;
  return {
    script: await minify(`${functions}; document.currentScript.payload = ${payload};`),
    worker: await minify(`${functions}; serve(glue);`),
  };
}

export function outlineGames(glue: string, wasm: Buffer): GameOutline[] {
  const bindings: Bindings = new Function(`${glue}; return wasm_bindgen;`)();
  bindings.initSync({ module: new WebAssembly.Module(new Uint8Array(wasm)) });
  return bindings.catalogue().map(({ id, title, options }) => ({
    id,
    title,
    options: options.map(({ name }) => ({ name })),
  }));
}

/** With no target, since a helper added outside a function would be missing in the worker. */
async function minify(code: string): Promise<string> {
  return (await transform(code, { minify: true, format: "iife" })).code;
}
