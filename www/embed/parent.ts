// What a framed board tells the page around it. None of it is secret, so any parent may listen.

import type { BoardletGame } from "../element/element";

/** A wide frame does not ask to be taller than a laptop's screen. */
const TALLEST = "720px";

export function talkToParent(board: BoardletGame): void {
  const post = (message: unknown): void => window.parent.postMessage(message, "*");

  for (const type of ["boardlet-move", "boardlet-end", "boardlet-change"]) {
    board.addEventListener(type, (event) => post({ type, state: (event as CustomEvent).detail }));
  }
  board.addEventListener("boardlet-error", (event) => {
    post({ type: event.type, state: board.state, message: (event as CustomEvent).detail.message });
  });

  let asked: number | undefined;
  const askForHeight = (): void => {
    const height = wantedHeight(board);
    if (height === 0 || height === asked) return;
    asked = height;
    post({ type: "boardlet-resize", height });
    // Some learning systems read this as an object, and others only as JSON text.
    const resize = { subject: "lti.frameResize", height };
    post(resize);
    post(JSON.stringify(resize));
  };
  addEventListener("resize", askForHeight);
  board.addEventListener("boardlet-change", askForHeight);
  board.ready.then(askForHeight, askForHeight);
}

/** The height that the board takes when nothing holds it. It depends on the width alone. */
function wantedHeight(board: HTMLElement): number {
  board.style.flex = "none";
  board.style.setProperty("--boardlet-max-height", TALLEST);
  const { height } = board.getBoundingClientRect();
  board.style.cssText = "";
  return Math.ceil(height);
}
