// What a page holds on to, read through Chromium's DevTools protocol.

/** Growth of less than this has a ceiling: code compiled, messages parsed, a page of memory. */
const NOISE = { objects: 300, heapBytes: 800_000, wasmBytes: 2 * 65_536 };

/** Runs in the page. Counts what DevTools does not: audio contexts, and the wasm's memory. */
function keepCount() {
  const [contexts, memories] = [new Set(), []];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.add(new WeakRef(this));
    }
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...source) => {
    const instance = await instantiate(...source);
    memories.push(instance.exports.memory);
    return instance;
  };
  window.count = () => {
    // The tests' own notes are not the board's doing.
    events.length = 0;
    for (const context of contexts) if (!context.deref()) contexts.delete(context);
    const wasmBytes = memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    return { audioContexts: contexts.size, wasmBytes };
  };
}

async function countObjects(devtools) {
  const objectGroup = "census";
  const { result: prototype } = await devtools.send("Runtime.evaluate", {
    expression: "Object.prototype",
    objectGroup,
  });
  const { objects } = await devtools.send("Runtime.queryObjects", {
    prototypeObjectId: prototype.objectId,
    objectGroup,
  });
  const { result: length } = await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.length }",
  });
  await devtools.send("Runtime.releaseObjectGroup", { objectGroup });
  return length.value;
}

/** Call it before the page is opened. What it gives collects the garbage, and reads every gauge. */
export async function attachGauges(page) {
  await page.addInitScript(keepCount);
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    await page.requestGC();
    const counted = await page.evaluate(() => count());
    const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize: heapBytes } = await devtools.send("Runtime.getHeapUsage");
    const [objects, workers] = [await countObjects(devtools), page.workers().length];
    return { nodes, listeners, workers, objects, heapBytes, ...counted };
  };
}

/** By how much each gauge has risen, for those that have. */
export function growth(before, after) {
  const rises = Object.keys(after).map((name) => [name, after[name] - before[name]]);
  return Object.fromEntries(rises.filter(([name, rise]) => rise > (NOISE[name] ?? 0)));
}
