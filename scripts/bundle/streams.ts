import { type Layout, OPERANDS } from "../../www/common/wasm-streams";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** A section is its id, its length in groups of seven bits, and its content. */
function findCode(wasm: Buffer): [start: number, end: number] {
  for (let place = HEADER_BYTES; ; ) {
    const id = wasm.readUint8(place++);
    let length = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = wasm.readUint8(place++);
      length |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return [place, place + length];
    place += length;
  }
}

/** www/common/wasm-streams.ts says why, and joins them again. */
export function splitStreams(wasm: Buffer): { split: Buffer; layout: Layout } {
  const [start, end] = findCode(wasm);
  const streams: number[][] = [];
  let place = start;
  const take = (stream: number): number => {
    const byte = wasm.readUint8(place++);
    streams[stream] ??= [];
    streams[stream].push(byte);
    return byte;
  };
  while (place < end) for (const stream of OPERANDS[take(0)] ?? []) while (take(stream) >= 0x80);

  const split = Buffer.from(wasm);
  const layout: Layout = [start, place];
  place = start;
  for (const stream of streams) {
    layout.push(place);
    split.set(stream, place);
    place += stream.length;
  }
  return { split, layout };
}
