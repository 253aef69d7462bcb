// Zoomed, enlarged or spaced out, no words are lost or run together, and the page scrolls one way.

import { expect, test } from "../support";
import { entryOf, GAMES, restyle, states } from "./states";

/** The values of WCAG's criterion 1.4.12. */
const SPACING = `
  * { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
  p { margin-bottom: 2em !important }`;

const SETTINGS = {
  "200% zoom": { viewport: { width: 640, height: 360 } },
  "a window 320 pixels wide": { viewport: { width: 320, height: 568 } },
  "200% text size": { viewport: { width: 1280, height: 720 }, fontSize: 32 },
  "spaced-out text": { viewport: { width: 375, height: 667 }, rules: SPACING },
};

/** Runs in the page. Words that are scrolled out of sight are not lost. */
function findFaults({ shadowRoot }) {
  const SLACK = 2;
  const common = (one, other) => {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return { left, top, right, bottom, width: right - left, height: bottom - top };
  };
  const isSome = ({ width, height }) => width > SLACK && height > SLACK;
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  const card = shadowRoot.querySelector(".card");
  const cover = shadowRoot.querySelector(".panel").getBoundingClientRect();
  const lines = [];

  const texts = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const [words, owner, range] = [text.data.trim(), text.parentElement, new Range()];
    if (!words || !owner.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(text);
    for (const whole of range.getClientRects()) {
      // A line's box is taller than its letters.
      let line = new DOMRect(whole.x, whole.y + whole.height / 6, whole.width, whole.height / 1.5);
      for (let box = owner; box !== card.parentNode && isSome(line); box = box.parentElement) {
        const { overflow, clipPath } = getComputedStyle(box);
        if (clipPath !== "none") line = new DOMRect();
        if (clipPath !== "none" || (overflow === "visible" && box !== card)) continue;
        const seen = common(line, box.getBoundingClientRect());
        const isCut = line.width - seen.width > SLACK || line.height - seen.height > SLACK;
        if (isCut && !overflow.includes("auto")) faults.push(`"${words}" is cut off`);
        line = seen;
      }
      const isCovered = owner.closest(".status") && isSome(common(line, cover));
      if (isSome(line) && !isCovered) lines.push({ words, line });
    }
  }
  for (const [index, one] of lines.entries())
    for (const other of lines.slice(0, index))
      if (isSome(common(one.line, other.line)))
        faults.push(`"${one.words}" runs into "${other.words}"`);
  return faults;
}

/** Every puzzle has its own tools. The games of two, and all panels, differ only in their words. */
const SAMPLE = [
  entryOf("checkers"),
  ...GAMES.filter(({ isPuzzle }) => isPuzzle).map((entry) => ({ ...entry, panels: ["settings"] })),
];

for (const [name, { viewport, fontSize = 16, rules = "" }] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use({ viewport, deviceScaleFactor: 2, reducedMotion: "reduce" });

    test("nothing is lost in any state", async ({ open, page }) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      for (const entry of SAMPLE) {
        const board = await open(entry.attributes);
        await expect(board.element.locator(".root")).toHaveCSS("font-size", `${fontSize}px`);
        await restyle(board, rules);
        for await (const state of states(board, entry))
          expect.soft(await board.run(findFaults), `${entry.game}, ${state}`).toEqual([]);
      }
    });
  });
}
