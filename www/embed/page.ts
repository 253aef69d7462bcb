// A page that is one board, set up by parameters.

import type { BoardletGame } from "../element/element";
import { createBoard } from "../element/parameters";
import type { GameDescription } from "../element/types";
import { talkToParent } from "./parent";

function gamePicker(board: BoardletGame, games: GameDescription[]): HTMLElement {
  const save = board.getAttribute("save");
  const select = document.createElement("select");
  select.append(...games.map((game) => new Option(game.title, game.id)));
  select.onchange = () => {
    board.setAttribute("game", select.value);
    if (save)
      board.setAttribute("save", select.selectedIndex > 0 ? `${save}-${select.value}` : save);
  };
  // A link or a record may bring another game.
  board.addEventListener("boardlet-change", (event) => {
    select.value = (event as CustomEvent).detail.game;
  });
  board.ready.then(
    () => Object.assign(select, { value: board.state?.game }),
    () => {},
  );
  const label = document.createElement("label");
  label.append("Game ", select);
  return label;
}

export function showNotice(text: string): void {
  const notice = document.querySelector(".notice") ?? document.createElement("p");
  Object.assign(notice, { className: "notice", textContent: text }).setAttribute("role", "alert");
  document.querySelector("h1")?.after(notice);
}

export async function showBoard(parameters: URLSearchParams): Promise<BoardletGame | undefined> {
  const element = customElements.get("boardlet-game") as typeof BoardletGame | undefined;
  if (!element) {
    showNotice("Boardlet could not load boardlet.js. That file must be beside this page.");
    return undefined;
  }
  // If the engine does not load, the board itself says why.
  const games = await element.games().catch(() => []);
  const board = createBoard(parameters, games) as BoardletGame;
  const game = games.find(({ id }) => id === board.getAttribute("game")?.trim().toLowerCase());
  document.title = parameters.get("title") ?? game?.title ?? document.title;

  const isAlone = window.parent === window;
  const offersGames = isAlone && !board.hasAttribute("game") && games.length > 0;
  document.documentElement.classList.toggle("alone", isAlone);
  if (!isAlone) talkToParent(board);
  document.querySelector("main")?.append(...(offersGames ? [gamePicker(board, games)] : []), board);
  return board;
}
