// The entry of boardlet.js. A page may include it twice.

import { replaceApplets } from "./applets";
import { BoardletGame } from "./element";
import { useSource } from "./parts";
import { scriptSource } from "./script-source";

if (!customElements.get("boardlet-game")) {
  useSource(scriptSource());
  customElements.define("boardlet-game", BoardletGame);
  if (document.readyState === "loading")
    document.addEventListener("DOMContentLoaded", replaceApplets);
  else replaceApplets();
}
