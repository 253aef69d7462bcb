import { test as base, expect } from "@playwright/test";
import { startPlainServer } from "../../scripts/plain-server";

export { expect };

export const SCRIPT = '<script src="boardlet.js"></script>';

export const html = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
   <title>Course page</title>${head}<main><h1>Week 3</h1>${body}</main></html>`;

export const tag = (attributes = "") => `<boardlet-game ${attributes}></boardlet-game>`;

/** One element, as a person and a script see it. */
export function boardIn(pageOrFrame, index = 0) {
  const element = pageOrFrame.locator("boardlet-game").nth(index);
  const state = () => element.evaluate((board) => board.state);
  return {
    element,
    state,
    moves: async () => (await state()).moves,
    ready: () => element.evaluate((board) => board.ready),
    run: (script, argument) => element.evaluate(script, argument),
    cell: (name) => element.locator(`[data-cell="${name}"]`),
    button: (name) => element.getByRole("button", { name, exact: true }).first(),
    status: element.getByRole("status"),
    alert: element.getByRole("alert"),
    canvas: element.locator("canvas"),
    reaches: (count) => expect.poll(async () => (await state())?.moves.length).toBe(count),
    /** The colour painted at a share of the way across and down a cell. */
    colourAt: (name, across = 0.5, down = 0.5) =>
      element.evaluate(
        (board, [name, across, down]) => {
          const canvas = board.shadowRoot.querySelector("canvas");
          const whole = canvas.getBoundingClientRect();
          const cell = board.shadowRoot
            .querySelector(`[data-cell="${name}"]`)
            .getBoundingClientRect();
          const x = ((cell.x + across * cell.width - whole.x) / whole.width) * canvas.width;
          const y = ((cell.y + down * cell.height - whole.y) / whole.height) * canvas.height;
          const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
          return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
        },
        [name, across, down],
      ),
  };
}

/** On an Adjacency board whose second player is the computer. */
export async function playsTheComputer(board) {
  await board.cell("4,4").click();
  await board.reaches(2);
  await expect(board.alert).toBeHidden();
}

export const testWithServer = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startPlainServer();
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],
});

export const test = testWithServer.extend({
  /** Any uncaught error or panic fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("panicked") && errors.push(message.text()),
    );
    await page.addInitScript(() => {
      window.events = [];
      for (const type of ["boardlet-move", "boardlet-end", "boardlet-error"]) {
        addEventListener(type, ({ detail }) => window.events.push({ type, detail }));
      }
    });
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a page with this body, and gives its first board. */
  visit: ({ page, server }, use) =>
    use(async (body, { head, headers } = {}) => {
      await page.goto(server.publish(html(body, head), headers));
      return boardIn(page);
    }),

  /** Opens a page with one playable board. */
  open: ({ visit }, use) =>
    use(async (attributes) => {
      const board = await visit(tag(attributes));
      await board.ready();
      return board;
    }),
});
