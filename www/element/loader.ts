// Starts the two wasms, and opens the books and weights.

import type { Engine, GameData, Payload, Wasm } from "./engine";
import { addressOf, decode, loadPart, unpack } from "./parts";

// The smallest module that uses a SIMD instruction.
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** The wasm that every board needs. */
export async function loadEngine(): Promise<Engine> {
  if (!isSupported()) {
    throw new Error(
      "This browser is too old for Boardlet, which needs one from spring 2023 or later.",
    );
  }
  return loadPart("engine", async (payload: Payload) => {
    const wasm = await compile("engine", "worker", payload);
    const bindings = await wasm.start();
    return { ...wasm, bindings, start: async () => bindings };
  });
}

/** The wasm with the two-player engines at full strength. It runs in workers, if any are allowed. */
export function loadStrong(): Promise<Wasm> {
  return loadPart("strong", (payload: Payload) => compile("strong", "strong-worker", payload));
}

export function loadData(game: string): Promise<GameData> {
  return loadPart(game, async (packed: string) => ({
    game,
    bytes: new Uint8Array(await unpack(game, packed)),
  }));
}

function isSupported(): boolean {
  return (
    typeof WebAssembly === "object" &&
    typeof DecompressionStream === "function" &&
    WebAssembly.validate(decode(SIMD_PROBE))
  );
}

async function compile(name: string, workerName: string, payload: Payload): Promise<Wasm> {
  const module = await WebAssembly.compile(await unpack(name, payload.wasm)).catch(() => {
    throw new Error(
      "This page forbids WebAssembly. Its Content-Security-Policy needs 'wasm-unsafe-eval' in script-src.",
    );
  });
  // A worker from a blob may start even when our script is from another origin, or from disk.
  const blob = URL.createObjectURL(new Blob([payload.worker], { type: "text/javascript" }));
  const file = addressOf(workerName);
  return {
    module,
    workerAddresses: file ? [blob, file] : [blob],
    async start() {
      const bindings = payload.glue();
      await bindings({ module_or_path: module });
      return bindings;
    },
  };
}
