// Does for the engine whatever has to wait: thinking, hints and files.

import type { Board, Engine, Hint, Host, Request } from "./engine";
import { readText } from "./files";
import type { Shell } from "./shell";
import { think } from "./thinkers";

/** The computer never answers faster than this, so that its move reads as a move of its own. */
const PAUSE_MILLIS = 380;

export class ElementHost implements Host {
  #move: AbortController | undefined;
  readonly #hints = new Set<AbortController>();

  constructor(
    private readonly element: HTMLElement,
    private readonly shell: Shell,
    private readonly engine: Engine,
    readonly board: Board,
  ) {}

  requestMove(request: Request | null): void {
    this.#move?.abort();
    this.#move = request ? new AbortController() : undefined;
    if (!request || !this.#move) return;

    const { signal } = this.#move;
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    Promise.all([think(this.engine, request, signal), pause])
      .then(([reply]) => signal.aborted || this.board.acceptMove(reply))
      .catch(
        (error) =>
          signal.aborted || this.report(`The computer could not move. ${error.message}`, true),
      );
  }

  async hint(): Promise<Hint> {
    const controller = new AbortController();
    this.#hints.add(controller);
    try {
      const reply = await think(this.engine, this.board.hintRequest(), controller.signal);
      this.board.acceptHint(reply);
      return { move: reply.move, text: reply.text };
    } finally {
      this.#hints.delete(controller);
    }
  }

  requestHint(): void {
    this.hint().catch((error) => this.element.isConnected && this.report(error.message, true));
  }

  async openFile(file: File): Promise<void> {
    try {
      this.engine.bindings.checkLength(file.size);
      this.board.load(await readText(file));
    } catch (error) {
      this.report(`${file.name}: ${(error as Error).message}`, true);
    }
  }

  stopThinking(): void {
    for (const controller of [this.#move, ...this.#hints]) {
      controller?.abort(new Error("The board was removed from the page."));
    }
  }

  emit(kind: string, detail: unknown): void {
    emit(this.element, kind, detail);
  }

  report(message: string, isError: boolean): void {
    this.shell.showMessage(message);
    if (isError) this.emit("boardlet-error", { message });
  }

  linkName(): string {
    const index = [...document.querySelectorAll(this.element.localName)].indexOf(this.element);
    return index > 0 ? `boardlet-${index + 1}` : "boardlet";
  }
}

export function emit(element: HTMLElement, kind: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(kind, { detail, bubbles: true, composed: true }));
}
