// Loads the wasm, once for the page. It comes in a classic script, gzipped and in base64, because
// a script needs no CORS header, no MIME type and no server at all.

import type { Engine, Glue } from "./engine";

interface Payload {
  glue: Glue;
  wasm: string;
}

const ENGINE_FILE = "boardlet-engine.js";

// The smallest module that uses a SIMD instruction.
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

// A module has no currentScript, and a classic script has it only while it first runs.
const ownScript =
  (document.currentScript as HTMLScriptElement | null) ??
  document.querySelector<HTMLScriptElement>('script[src*="boardlet.js"]');

let loading: Promise<Engine> | undefined;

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
  const { glue, wasm } = await loadPayload();
  const module = await compile(await unpack(wasm));
  const bindings = glue();
  await bindings({ module_or_path: module });
  return { glue, module, bindings };
}

function isSupported(): boolean {
  return (
    typeof WebAssembly === "object" &&
    typeof DecompressionStream === "function" &&
    WebAssembly.validate(decode(SIMD_PROBE))
  );
}

function loadPayload(): Promise<Payload> {
  const script: HTMLScriptElement & { payload?: Payload } = document.createElement("script");
  script.src = new URL(ENGINE_FILE, ownScript?.src || document.baseURI).href;
  script.nonce = ownScript?.nonce ?? "";
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.payload) resolve(script.payload);
      else
        reject(
          new Error(`Boardlet could not load ${script.src}. That file must be beside boardlet.js.`),
        );
    };
    document.head.append(script);
  });
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function unpack(base64: string): Promise<ArrayBuffer> {
  try {
    const gzipped = new Blob([decode(base64)]).stream();
    return await new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    throw new Error(`${ENGINE_FILE} is damaged. Upload it again.`);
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
