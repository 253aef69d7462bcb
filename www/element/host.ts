// Does for the engine whatever has to wait: thinking, hints and files.

import type { Board, Engine, Host, Request } from "./engine";
import { readText } from "./files";
import type { Shell } from "./shell";
import { keepWorkerReady, think } from "./thinkers";
import type { Hint } from "./types";

/** The computer never answers faster than this, so that its move reads as a move of its own. */
const PAUSE_MILLIS = 380;

export class ElementHost implements Host {
  #errand = new AbortController();
  #study = new AbortController();
  /** Settles when the puzzle that is being dealt, if any, is on the board. */
  prepared: Promise<void> = Promise.resolve();
  #report: string | undefined;
  readonly #hints = new Set<AbortController>();

  constructor(
    private readonly element: HTMLElement,
    private readonly shell: Shell,
    private readonly engine: Engine,
    readonly board: Board,
  ) {}

  runErrand(request: Request | null): void {
    this.#errand.abort();
    this.#errand = new AbortController();
    const done = request && this.#run(request, this.#errand.signal);
    if (done && request.task === "prepare") this.prepared = done;
  }

  runStudy(request: Request): void {
    this.#study.abort();
    this.#study = new AbortController();
    this.#run(request, this.#study.signal);
  }

  async #run(request: Request, signal: AbortSignal): Promise<void> {
    const pause =
      request.task === "move" && new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    try {
      const [reply] = await Promise.all([think(this.engine, request, signal), pause]);
      if (!signal.aborted) this.board.accept(request, reply);
    } catch (error) {
      if (signal.aborted) return;
      this.board.abandon();
      this.report((error as Error).message, true);
    }
  }

  async hint(): Promise<Hint> {
    const request = this.board.hintRequest();
    const controller = new AbortController();
    this.#hints.add(controller);
    try {
      const reply = await think(this.engine, request, controller.signal);
      this.board.accept(request, reply);
      return { move: reply.move, text: reply.text };
    } catch (error) {
      this.board.abandon();
      throw error;
    } finally {
      this.#hints.delete(controller);
    }
  }

  /** A puzzle's first hint or first click should not have to wait for a worker to start. */
  warmUp(): void {
    if (this.board.isPuzzle()) keepWorkerReady(this.engine);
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
    for (const controller of [this.#errand, this.#study, ...this.#hints]) {
      controller?.abort(new Error("The board was removed from the page."));
    }
  }

  emit(kind: string, detail: unknown): void {
    emit(this.element, kind, detail);
  }

  report(message: string, isError: boolean): void {
    this.#report = message;
    this.shell.showMessage(message);
    if (isError) this.emit("boardlet-error", { message });
  }

  clearReport(): void {
    // A bad attribute's message may have taken its place, and that stays until it is mended.
    if (this.shell.message === this.#report) this.shell.hideMessage();
  }

  linkName(): string {
    const index = [...document.querySelectorAll(this.element.localName)].indexOf(this.element);
    return index > 0 ? `boardlet-${index + 1}` : "boardlet";
  }
}

export function emit(element: HTMLElement, kind: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(kind, { detail, bubbles: true, composed: true }));
}
