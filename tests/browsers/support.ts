import { writeFileSync } from "node:fs";
import { expect, SCRIPT, tag, testWithServer } from "../e2e/support";
import { BROWSERS } from "./browsers";
import { withWindow } from "./webdriver";

export { expect };

/** Runs in the page. Notes each error, and what workers have answered, with whose data. */
export function keepWatch() {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("boardlet-error", ({ detail }) => errors.push(detail.message));
  console.error = (...words) => errors.push(words.join(" "));

  window.answered = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question) {
    const { call, request, data } = question;
    const note = () => answered.push(request.task ?? call, ...(data ? [`${data.game} data`] : []));
    if (request) this.addEventListener("message", note, { once: true });
    postMessage.call(this, question);
  };
}

/** Runs in the page: how many colours the canvas has, and a checksum of its pixels. */
function readCanvas(board) {
  const canvas = board.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  const checksum = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
  return { colours: new Set(pixels).size, checksum };
}

/** Runs in the page: the arrow that leads from the focus to a cell, unless it is there. */
function keyTowards({ shadowRoot }, name) {
  const [from, to] = [":focus", `[data-cell="${name}"]`].map((selector) =>
    shadowRoot.querySelector(selector).getBoundingClientRect(),
  );
  if (Math.abs(to.y - from.y) > 1) return to.y < from.y ? "ArrowUp" : "ArrowDown";
  if (Math.abs(to.x - from.x) > 1) return to.x < from.x ? "ArrowLeft" : "ArrowRight";
}

/** The page's one board, as a person and a script see it. */
export function boardIn(tab) {
  const run = (script, ...args) =>
    tab.run(`(...args) => (${script})(document.querySelector("boardlet-game"), ...args)`, ...args);
  const centreOf = (selector) =>
    run((board, selector) => {
      const { x, y, width, height } = board.shadowRoot
        .querySelector(selector)
        .getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);
  const state = () => run((board) => board.state);
  return {
    run,
    state,
    /** Brings the focus from one cell to another by the arrow keys. */
    async walkTo(name) {
      for (let key = await run(keyTowards, name); key; key = await run(keyTowards, name))
        await tab.press(key);
    },
    cell: (name) => centreOf(`[data-cell="${name}"]`),
    click: async (selector) => tab.click(await centreOf(selector)),
    moves: async () => (await state()).moves,
    ready: () => run((board) => board.ready),
    reaches: (count) => expect.poll(async () => (await state())?.moves.length).toBe(count),
    picture: () => run(readCanvas),
    /** The text of each match that is on show. */
    texts: (selector) =>
      run(
        (board, selector) =>
          [...board.shadowRoot.querySelectorAll(selector)]
            .filter((match) => match.getClientRects().length > 0)
            .map((match) => match.textContent),
        selector,
      ),
    /** Reading `state` would deal a puzzle on the spot, so this is how to wait for the worker. */
    hears: (...tasks) =>
      expect.poll(() => tab.run(() => answered)).toEqual(expect.arrayContaining(tasks)),
  };
}

export const test = testWithServer.extend({
  browserWindow: [
    ({ browserName }, use) =>
      withWindow(BROWSERS[browserName], async (browserWindow) => {
        await browserWindow.resize(1000, 900);
        await use(browserWindow);
      }),
    { scope: "worker" },
  ],

  /** Any error or message fails the test. A picture of how it ended is left in target/e2e. */
  tab: async ({ browserWindow }, use, testInfo) => {
    await use(browserWindow);
    writeFileSync(testInfo.outputPath("end.png"), await browserWindow.screenshot());
    expect(await browserWindow.run(() => errors)).toEqual([]);
    expect(await boardIn(browserWindow).texts("[role=alert]")).toEqual([]);
  },

  /** Opens a page with one playable board. */
  open: ({ tab, server }, use) =>
    use(async (attributes) => {
      const page = `<!doctype html><script>(${keepWatch})()</script>${SCRIPT}${tag(attributes)}`;
      await tab.visit(server.publish(page));
      const board = boardIn(tab);
      await board.ready();
      return board;
    }),
});
