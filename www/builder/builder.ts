// The embed builder: a form, a live board, and what to paste or upload.

import type { GameDescription } from "../element/types";
import { gameFields } from "./fields";
import { type Attributes, frameSnippet, scormPackage, scriptSnippet, singleFile } from "./snippets";

export class Builder {
  readonly #form: HTMLFormElement;
  readonly #board = document.createElement("boardlet-game");
  /** The position that was set up by playing it. */
  #position: Attributes = [];

  constructor(
    private readonly root: HTMLElement,
    private readonly games: GameDescription[],
    game: string,
  ) {
    this.#form = this.#find("form");
    this.#field("game").append(
      ...games.map(({ id, title }) => new Option(title, id, false, id === game)),
    );
    this.#find<HTMLInputElement>("#folder").value = new URL(".", location.href).href;

    this.#form.onsubmit = (event) => event.preventDefault();
    this.#form.oninput = ({ target }) => this.#changed((target as HTMLInputElement).name);
    this.#find("#folder").oninput = () => this.#showSnippets();
    this.#find("#set-up").onclick = () => this.#toggleSettingUp();
    this.#find("#clear").onclick = () => this.#changed("seed");
    this.#board.addEventListener("boardlet-change", () => this.#capture());
    for (const button of root.querySelectorAll<HTMLElement>("[data-copy]")) {
      button.onclick = () => this.#copy(this.#find(`#${button.dataset.copy}`));
    }
    this.#find("#download-html").onclick = () =>
      this.#download("html", (page) => singleFile(page, this.#forDownload()));
    this.#find("#download-scorm").onclick = () =>
      this.#download("zip", (page) => scormPackage(page, this.#forDownload(), this.#title()));

    this.#changed("game");
    this.#find(".preview").append(this.#board);
  }

  #find<T extends HTMLElement>(selector: string): T {
    const found = this.root.querySelector<T>(selector);
    if (!found) throw new Error(`The builder has no ${selector}.`);
    return found;
  }

  #field(name: string): HTMLInputElement {
    return this.#find(`form [name="${name}"]`);
  }

  #game(): GameDescription {
    return this.games.find(({ id }) => id === this.#field("game").value) as GameDescription;
  }

  #title(): string {
    return this.#field("title").value.trim() || this.#game().title;
  }

  #attributes(): Attributes {
    const given = [...new FormData(this.#form)].map(([name, value]): [string, string] => [
      name,
      String(value).trim(),
    ]);
    return [...given.filter(([name, value]) => value && name !== "title"), ...this.#position];
  }

  #forDownload(): Attributes {
    return [...this.#attributes(), ["title", this.#title()]];
  }

  #isSettingUp(): boolean {
    return this.#find("#set-up").getAttribute("aria-pressed") === "true";
  }

  #changed(name: string): void {
    const game = this.#game();
    if (name === "game") {
      this.#find(".game-fields").replaceChildren(...gameFields(game));
      if (game.players.length > 0) this.#field("second").value = "computer:3";
    }
    const restarts = ["game", "seed", ...game.options.map((option) => option.name)].includes(name);
    if (restarts) this.#position = [];
    this.#showBoard(restarts);
    this.#showSnippets();
  }

  #toggleSettingUp(): void {
    const button = this.#find("#set-up");
    button.setAttribute("aria-pressed", String(!this.#isSettingUp()));
    this.#say(
      this.#isSettingUp()
        ? "Play both sides to the position that you want, then press the button again."
        : "",
    );
    this.#showBoard(this.#position.length > 0 || this.#game().players.length > 0);
    this.#capture();
  }

  /** While a position is being set up, people play both sides and may undo. */
  #showBoard(restarts: boolean): void {
    const leftOut = this.#isSettingUp()
      ? ["save", "first", "second", "graded", "controls", "panel"]
      : ["save"];
    const wanted = new Map(this.#attributes().filter(([name]) => !leftOut.includes(name)));
    for (const name of this.#board.getAttributeNames())
      if (!wanted.has(name)) this.#board.removeAttribute(name);
    for (const [name, value] of wanted) this.#board.setAttribute(name, value);
    if (restarts && this.#board.isConnected) {
      // The board shows a bad value's message itself.
      this.#board.ready.then(
        () => this.#board.state?.moves.length && this.#board.newGame(),
        () => {},
      );
    }
  }

  /** The record has the start as an attribute takes it, with any secret obscured. */
  #capture(): void {
    const record = this.#isSettingUp() ? this.#board.record : null;
    const fields = new Map(
      record?.split("; ").map((field) => field.split(/=(.*)/, 2) as [string, string]),
    );
    if (fields.get("game") !== this.#game().id) return;
    const position: Attributes = ["start", "moves"].map((name) => [name, fields.get(name) ?? ""]);
    this.#position = position.filter(([, value]) => value && value !== "start");
    this.#showSnippets();
  }

  #showSnippets(): void {
    const folder = this.#find<HTMLInputElement>("#folder").value.trim();
    this.#find<HTMLTextAreaElement>("#script-snippet").value = scriptSnippet(
      this.#attributes(),
      folder,
    );
    this.#find<HTMLTextAreaElement>("#frame-snippet").value = frameSnippet(
      this.#attributes(),
      folder,
      this.#title(),
    );
    this.#find("#clear").hidden = this.#position.length === 0;
  }

  #say(text: string): void {
    this.#find(".said").textContent = text;
  }

  async #copy(snippet: HTMLTextAreaElement): Promise<void> {
    try {
      await this.#board.ready;
      snippet.select();
      this.#say(
        document.execCommand("copy")
          ? "Copied."
          : "The snippet is selected: copy it with your keyboard.",
      );
    } catch (error) {
      this.#say(`Nothing was copied. ${(error as Error).message}`);
    }
  }

  async #download(extension: string, make: (template: string) => BlobPart): Promise<void> {
    try {
      await this.#board.ready;
      const response = await fetch("boardlet.html").catch(() => undefined);
      if (!response?.ok)
        throw new Error("The builder needs to be on a web server, with boardlet.html beside it.");
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([make(await response.text())]));
      link.download = `${this.#game().id}.${extension}`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      this.#say(`Downloaded ${link.download}.`);
    } catch (error) {
      this.#say(`Nothing was downloaded. ${(error as Error).message}`);
    }
  }
}
