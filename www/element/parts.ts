// Boardlet's other files. Each is loaded when it is first needed, once for the page.

import * as preact from "preact";
import { fileOf } from "../common/files";
import * as words from "../common/words";

/** Where parts come from: scripts beside ours, or a bundler's chunks. */
export interface Source {
  load(name: string): Promise<unknown>;
  /** Of a worker's program, for pages that refuse a worker from a blob. */
  addressOf(name: string): string | undefined;
}

/** A phone may have been offline for a moment, so a part that failed is tried again. */
const RETRY_MILLIS = 20_000;

let source: Source;
const parts = new Map<string, Promise<unknown>>();

export function useSource(chosen: Source): void {
  source = chosen;
}

export function addressOf(name: string): string | undefined {
  return source.addressOf(name);
}

/** `open` makes the part of what its file holds. */
export function loadPart<Packed, Part>(
  name: string,
  open: (packed: Packed) => Promise<Part>,
): Promise<Part> {
  if (!parts.has(name)) {
    const loading = source.load(name).then((packed) => open(packed as Packed));
    loading.catch(() => setTimeout(() => parts.delete(name), RETRY_MILLIS));
    parts.set(name, loading);
  }
  return parts.get(name) as Promise<Part>;
}

/** A part that is TypeScript, as a CommonJS module. */
export interface Code {
  messages: string;
  run(require: (module: string) => unknown, module: { exports?: unknown }): void;
}

/** It is lent our Preact and our catalogue, so that there is one of each. */
export function loadCode<Exports>(name: string): Promise<Exports> {
  return loadPart(name, async ({ messages, run }: Code) => {
    words.addMessages(messages);
    const module: { exports?: Exports } = {};
    run((wanted) => (wanted === "preact" ? preact : words), module);
    return module.exports as Exports;
  });
}

export function decode(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof decode };
  if (fromBase64) return fromBase64(base64);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Opens what is gzipped and in base64. */
export async function unpack(name: string, base64: string): Promise<Uint8Array> {
  try {
    const gzipped = new Response(decode(base64)).body;
    const inflated = new Response(gzipped?.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await inflated.arrayBuffer());
  } catch {
    throw new words.Refusal("part-damaged", { file: fileOf(name) });
  }
}
