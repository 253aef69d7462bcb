// Puts a board where an old page has a Java applet.

import type { GameEntry } from "../common/generated";
import type { Refusal } from "../common/words";
import type { BoardletGame } from "./element";
import { loadEngine } from "./loader";
import { createBoard } from "./parameters";

const JAVA = [
  "applet",
  ':is(object, embed)[type^="application/x-java" i]',
  'object[codetype^="application/java" i]',
  'object[classid^="java:" i]',
  'object[classid^="clsid:8AD9C840" i]',
  'object[classid^="clsid:CAFEEFAC" i]',
  'embed[code$=".class" i]',
].join();

const OTHER_THINGS = /chinese\W*checkers|adjacency\W*(matrix|list)/g;

export async function replaceApplets(): Promise<void> {
  const applets = [...document.querySelectorAll(JAVA)];
  if (applets.length === 0) return;
  const games = (await loadEngine().catch(() => undefined))?.bindings.games();
  // With no engine no applet can be identified, but a board will say what is wrong.
  if (!games) return applets[0]?.before(createBoard([], []));

  // One that is the fallback of another goes with it.
  const outermost = applets.filter((applet) => !applet.parentElement?.closest(JAVA));
  const named = new Map(outermost.map((applet) => [applet, gamesNamedBy(applet, games)]));
  // The title speaks of one applet: the largest, rather than a clock or a counter beside it.
  const [largest] = outermost.sort((one, other) => area(other) - area(one));
  if (largest && named.get(largest)?.length === 0 && !parametersOf(largest).has("game")) {
    const elsewhere = [...named.values()].flat();
    const titled = gamesNamedIn(document.title, games);
    if (!titled.some((game) => elsewhere.includes(game))) named.set(largest, titled);
  }
  for (const [applet, [game, rival]] of named) if (game && !rival) replace(applet, game, games);
}

function gamesNamedBy(applet: Element, games: GameEntry[]): GameEntry[] {
  const parameters = parametersOf(applet);
  const clues = ["game", "code", "classid", "archive", "name"].map(
    (name) => parameters.get(name) ?? applet.getAttribute(name) ?? "",
  );
  return clues.map((clue) => gamesNamedIn(clue, games)).find((named) => named.length > 0) ?? [];
}

function area(applet: Element): number {
  const [width, height] = ["width", "height"].map(
    (name) => Number.parseFloat(applet.getAttribute(name) ?? "") || 1,
  );
  return (width ?? 1) * (height ?? 1);
}

function replace(applet: Element, game: GameEntry, games: GameEntry[]): void {
  const parameters = parametersOf(applet);
  const isWrittenForBoardlet = parameters.has("game");
  const board = createBoard(parameters.set("game", game.id), games) as BoardletGame;
  if (applet.id) board.id = applet.id;
  board.style.cssText = applet.getAttribute("style") ?? "";
  board.style.display ||= "inline-block";
  board.style.width ||= length(applet.getAttribute("width"));
  board.style.height ||= length(applet.getAttribute("height"));
  applet.replaceWith(board);
  if (!isWrittenForBoardlet) dropUnusable(board);
}

/** The old applet's own params, such as `sound="ding.au"`, may share a name with an attribute. */
function dropUnusable(board: BoardletGame): void {
  board.ready.catch(({ message, setting }: Refusal) => {
    if (!setting || !board.hasAttribute(setting)) return;
    console.warn(`Boardlet ignores this applet's param: ${message}`);
    board.removeAttribute(setting);
    dropUnusable(board);
  });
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

/** A name must begin a word, as in `MyOthelloApplet`; `spellcheckers` is no game. */
function gamesNamedIn(text: string, games: GameEntry[]): GameEntry[] {
  const words = text
    .replace(/&/g, " and ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(OTHER_THINGS, "")
    .split(/[^a-z0-9]+/);
  const endings = words.map((_, index) => words.slice(index, index + 4).join(""));
  const names = ({ id, aliases }: GameEntry): string[] => [id.replace(/-/g, ""), ...aliases];
  return games.filter((game) =>
    names(game).some((name) => endings.some((ending) => ending.startsWith(name))),
  );
}

function length(attribute: string | null): string {
  const number = Number.parseFloat(attribute ?? "");
  return number > 0 ? `${number}${attribute?.includes("%") ? "%" : "px"}` : "";
}
