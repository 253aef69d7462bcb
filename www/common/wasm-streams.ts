// Rearranges a wasm's code so that gzip makes it an eighth smaller.
//
// An instruction is an opcode and then its operands. Mixed together, they repeat too seldom to
// compress well. So the opcodes go in one stream, and each kind of operand in a stream of its own.
// No byte is changed, and so nothing is lost where one is mistaken for an opcode.

/** Where the code begins and ends in the wasm, and then where each stream begins once it is split. */
export type Layout = [codeStart: number, codeEnd: number, ...streamStarts: number[]];

/** For each opcode, the streams of its operands. Stream 0 is that of the opcodes. */
export const OPERANDS = Array.from({ length: 256 }, (_, opcode): number[] => {
  if (opcode === 0x0c || opcode === 0x0d) return [1]; // a branch's depth
  if (opcode === 0x10) return [2]; // the function that is called
  if (opcode === 0x20) return [3]; // a local that is read
  if (opcode === 0x21 || opcode === 0x22) return [4]; // one that is written
  if (opcode >= 0x28 && opcode <= 0x3e) return [0, 5]; // an alignment, and an offset in memory
  if (opcode === 0x41) return [6]; // a constant of 32 bits
  return opcode === 0x42 ? [7] : []; // one of 64
});

/** Undoes `splitStreams` of scripts/bundle. It runs as a board starts, so it makes no calls. */
export function joinStreams(
  split: Uint8Array,
  [start, end, ...next]: Layout,
): Uint8Array<ArrayBuffer> {
  const wasm = new Uint8Array(split);
  for (let place = start; place < end; ) {
    const opcode = split[(next[0] as number)++] as number;
    const streams = OPERANDS[opcode] as number[];
    wasm[place++] = opcode;
    for (let operand = 0; operand < streams.length; ) {
      const byte = split[(next[streams[operand] as number] as number)++] as number;
      wasm[place++] = byte;
      // An operand goes on for as long as its bytes have their top bit set.
      if (byte < 0x80) operand++;
    }
  }
  return wasm;
}
