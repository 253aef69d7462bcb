// The home page: its links change the game on the board, and the address says which it is.

import { showPictures } from "./pictures";

const links = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];

function gameIn(address: string): string | null {
  return new URL(address).searchParams.get("game")?.trim().toLowerCase() ?? null;
}

function setText(selector: string, text: string | null | undefined): void {
  const element = document.querySelector(selector);
  if (element) element.textContent = text ?? "";
}

function showGame(): void {
  // A game with no link is left to the board, which plays it or says that there is none.
  const game = gameIn(location.href) || "adjacency";
  const chosen = links.find((link) => gameIn(link.href) === game);
  for (const link of links) link.setAttribute("aria-current", link === chosen ? "page" : "false");
  setText("h1", chosen?.querySelector("strong")?.textContent ?? "Board games");
  setText(".pitch", chosen?.dataset.pitch);
  setText(
    ".attributes",
    `game="${game}"${chosen?.hasAttribute("data-puzzle") ? "" : ' second="computer:3"'}`,
  );
  const board = document.querySelector("boardlet-game");
  board?.setAttribute("game", game);
  board?.setAttribute("save", `home-${game}`);
}

for (const link of links) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    showGame();
    scrollTo({ top: 0 });
  });
}
addEventListener("popstate", showGame);
showGame();

// The pictures wait for the board, so that they cost the first move nothing.
Promise.allSettled([document.querySelector("boardlet-game")?.ready]).then(() =>
  showPictures(links),
);
