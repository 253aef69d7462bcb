// The entry of the npm package. Importing it defines the element.

import { BoardletGame } from "../element/element.js";
import { useSource } from "../element/loader.js";
import type { BoardletEventMap } from "../element/types.js";

export type * from "../element/types.js";
export { BoardletGame };

declare global {
  interface HTMLElementTagNameMap {
    "boardlet-game": BoardletGame;
  }
  interface GlobalEventHandlersEventMap extends BoardletEventMap {}
}

if (!customElements.get("boardlet-game")) {
  // A dynamic import, so that a bundler may leave the engine out of the page's first download.
  useSource({ payload: async () => (await import("./engine.js")).default });
  customElements.define("boardlet-game", BoardletGame);
}
