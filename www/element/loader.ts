// Starts the wasm, once for the page.

import type { Engine, Payload } from "./engine";

/** Where the engine comes from: a script beside ours, or a bundler's chunk. */
export interface Source {
  payload(): Promise<Payload>;
  /** A file with the worker's program, for pages that refuse a worker from a blob. */
  workerFile?: string;
}

// The smallest module that uses a SIMD instruction.
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

let source: Source;
let loading: Promise<Engine> | undefined;

export function useSource(chosen: Source): void {
  source = chosen;
}

export function loadEngine(): Promise<Engine> {
  loading ??= startEngine();
  return loading;
}

async function startEngine(): Promise<Engine> {
  if (!isSupported()) {
    throw new Error(
      "This browser is too old for Boardlet, which needs one from spring 2023 or later.",
    );
  }
  const { glue, worker, wasm } = await source.payload();
  const module = await compile(await unpack(wasm));
  const bindings = glue();
  await bindings({ module_or_path: module });
  // A worker from a blob may start even when our script is from another origin, or from disk.
  const blob = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  return {
    module,
    bindings,
    workerAddresses: source.workerFile ? [blob, source.workerFile] : [blob],
  };
}

function isSupported(): boolean {
  return (
    typeof WebAssembly === "object" &&
    typeof DecompressionStream === "function" &&
    WebAssembly.validate(decode(SIMD_PROBE))
  );
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof decode };
  if (fromBase64) return fromBase64(base64);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function unpack(base64: string): Promise<ArrayBuffer> {
  try {
    const gzipped = new Response(decode(base64)).body;
    return await new Response(gzipped?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    throw new Error("boardlet-engine.js is damaged. Upload it again.");
  }
}

async function compile(wasm: ArrayBuffer): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(wasm);
  } catch {
    throw new Error(
      "This page forbids WebAssembly. Its Content-Security-Policy needs 'wasm-unsafe-eval' in script-src.",
    );
  }
}
