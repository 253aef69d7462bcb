// Puts a board where an old page has a Java applet.

import { BoardletGame } from "./element";
import { createBoard } from "./parameters";
import type { GameDescription } from "./types";

const JAVA = [
  "applet",
  ':is(object, embed)[type^="application/x-java" i]',
  'object[codetype^="application/java" i]',
  'object[classid^="java:" i]',
  'object[classid^="clsid:8AD9C840" i]',
  'object[classid^="clsid:CAFEEFAC" i]',
  'embed[code$=".class" i]',
].join();

/** Other names that the games go by, in lower case and without punctuation. */
const ALIASES: Record<string, string[]> = {
  "tic-tac-toe": ["noughtsandcrosses", "ticktacktoe"],
  "connect-four": ["connect4", "fourinarow"],
  othello: ["reversi"],
  checkers: ["draughts"],
};

export async function replaceApplets(): Promise<void> {
  const applets = [...document.querySelectorAll(JAVA)];
  if (applets.length === 0) return;
  const games = await BoardletGame.games().catch(() => undefined);
  // With no engine no applet can be identified, but a board will say what is wrong.
  if (!games) return applets[0]?.before(createBoard([], []));

  // One that was the fallback of another has gone with it.
  for (const applet of applets) if (applet.isConnected) replace(applet, games);
}

function replace(applet: Element, games: GameDescription[]): void {
  const parameters = parametersOf(applet);
  const said = (name: string): string => parameters.get(name) ?? applet.getAttribute(name) ?? "";
  // A page that names a game we lack is not overruled by its title.
  const clues = [
    ...["game", "code", "classid", "archive", "name"].map(said),
    said("game") ? "" : document.title,
  ];
  const [game, rival] =
    clues.map((clue) => gamesNamedIn(clue, games)).find((named) => named.length > 0) ?? [];
  if (!game || rival) return;

  const board = createBoard(parameters.set("game", game.id), games);
  if (applet.id) board.id = applet.id;
  board.style.cssText = applet.getAttribute("style") ?? "";
  board.style.display ||= "inline-block";
  board.style.width ||= length(applet.getAttribute("width"));
  board.style.height ||= length(applet.getAttribute("height"));
  applet.replaceWith(board);
}

/** An `<embed>` has no `<param>`s: its attributes are its parameters. */
function parametersOf(applet: Element): Map<string, string> {
  const pairs =
    applet.localName === "embed"
      ? [...applet.attributes].map(({ name, value }) => [name, value])
      : [...applet.querySelectorAll("param")].map((param) => [
          param.getAttribute("name"),
          param.getAttribute("value"),
        ]);
  return new Map(pairs.map(([name, value]) => [name?.trim().toLowerCase() ?? "", value ?? ""]));
}

function gamesNamedIn(text: string, games: GameDescription[]): GameDescription[] {
  const squeeze = (words: string): string =>
    words
      .toLowerCase()
      .replace(/&/g, "and")
      .replace(/[^a-z0-9]/g, "");
  const names = ({ id }: GameDescription): string[] => [squeeze(id), ...(ALIASES[id] ?? [])];
  // Chinese Checkers is another game.
  const squeezed = squeeze(text).replace("chinesecheckers", "");
  return games.filter((game) => names(game).some((name) => squeezed.includes(name)));
}

function length(attribute: string | null): string {
  const number = Number.parseFloat(attribute ?? "");
  return number > 0 ? `${number}${attribute?.includes("%") ? "%" : "px"}` : "";
}
