// The entry of boardlet.js. A page may include it twice.

import { BoardletGame } from "./element";

if (!customElements.get("boardlet-game")) customElements.define("boardlet-game", BoardletGame);
