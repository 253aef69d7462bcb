import { readFile } from "node:fs/promises";
import { gzipAsync } from "@gfx/zopfli";
import { transform } from "esbuild";
import { splitStreams } from "./streams";

export interface PackedEngine {
  /** A classic script that leaves a `Payload` on its own element. */
  script: string;
  /** The worker's program alone. */
  worker: string;
}

export async function packEngine(
  glue: string,
  wasm: Buffer,
  messages: string,
): Promise<PackedEngine> {
  const rename = importRenamer();
  const typed = await readFile("www/element/worker.ts", "utf8");
  const serve = (await transform(typed.replaceAll("export ", ""), { loader: "ts" })).code;
  const functions = `${serve}; function glue() { ${rename(glue)}; return wasm_bindgen; }`;
  const { split, layout } = splitStreams(Buffer.from(rename(wasm.toString("latin1")), "latin1"));
  // Zopfli writes ordinary gzip, about 4% smaller than zlib's best.
  const packed = Buffer.from(await gzipAsync(split, { numiterations: 3 })).toString("base64");
  // The worker's text is taken from the functions themselves, so the glue is sent only once.
  const payload = `{ glue, worker: "(" + serve + ")(" + glue + ")", wasm: "${packed}",
    layout: [${layout}], messages: ${JSON.stringify(messages)} }`;
  return {
    script: await minify(`${functions}; document.currentScript.payload = ${payload};`),
    worker: await minify(`${functions}; serve(glue);`),
  };
}

/**
 * wasm-bindgen ends each import's name with a hash, which cannot be compressed: 3 KB in all. This
 * numbers them instead. A name keeps its length, so the rest of the wasm stays where it is.
 */
function importRenamer(): (text: string) => string {
  const numbers = new Map<string, number>();
  const number = (hash: string): string => {
    if (!numbers.has(hash)) numbers.set(hash, numbers.size);
    return String(numbers.get(hash)).padStart(hash.length, "0");
  };
  return (text) => text.replace(/(?<=__wbg_\w+_)[0-9a-f]{16}/g, number);
}

/** With no target, since a helper added outside a function would be missing in the worker. */
async function minify(code: string): Promise<string> {
  return (await transform(code, { minify: true, format: "iife" })).code;
}
