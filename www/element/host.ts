// Does for the engine whatever has to wait: thinking, hints and files.

import { askBot, blameBot } from "./bots";
import type { Board, Engine, Host, Reply, Request } from "./engine";
import { readText } from "./files";
import { OnlineLoader } from "./online-loader";
import type { Wish } from "./online-types";
import type { Shell } from "./shell";
import { TeachingLoader } from "./teaching-loader";
import type { PanelName, Report } from "./teaching-types";
import { Thinking } from "./thinking";
import type { Choose, Hint, MoveValue, Side } from "./types";
import { keepWorkerReady } from "./worker-pool";

const FRAME_MILLIS = 20;

export class ElementHost implements Host {
  #errand = new AbortController();
  #study = new AbortController();
  /** What would end the hint that the button has asked for, until that has come. */
  #hinting: AbortSignal | undefined;
  /** Settles when the puzzle that is being dealt, if any, is on the board. */
  prepared: Promise<void> = Promise.resolve();
  #report: string | undefined;
  /** The work that the page's own calls wait for. */
  readonly #calls = new Set<AbortController>();
  readonly #bots = new Map<Side | null, Choose | undefined>();
  readonly #thinking: Thinking;
  readonly #teaching: TeachingLoader;
  readonly online: OnlineLoader;

  constructor(
    private readonly element: HTMLElement,
    private readonly shell: Shell,
    private readonly engine: Engine,
    readonly board: Board,
  ) {
    this.#thinking = new Thinking(engine, (notice) => this.report(notice, false));
    this.online = new OnlineLoader({
      element,
      root: shell.root,
      board,
      linkName: () => this.linkName(),
      link: () => board.link(this),
      report: (message, isError) => this.report(message, isError),
      clearReport: () => this.clearReport(),
    });
    this.#teaching = new TeachingLoader({
      root: shell.root,
      board,
      consult: (line, question, signal) => this.#thinking.consult(line, question, signal),
      fail: (error) => this.report(error.message, true),
    });
  }

  runErrand(request: Request | null, leastMillis: number): void {
    this.#errand.abort();
    this.#errand = new AbortController();
    const done = request && this.#run(request, this.#errand.signal, leastMillis);
    if (done && request.task === "prepare") this.prepared = done;
  }

  runStudy(request: Request): void {
    this.#study.abort();
    this.#study = new AbortController();
    this.#run(request, this.#study.signal);
  }

  /** Each press of Hint would otherwise queue more work, ahead of the computer's move. */
  async runHint(request: Request): Promise<void> {
    const { signal } = this.#errand;
    if (this.#hinting === signal) return;
    this.#hinting = signal;
    await this.#run(request, signal);
    if (this.#hinting === signal) this.#hinting = undefined;
  }

  async #run(request: Request, signal: AbortSignal, leastMillis = 0): Promise<void> {
    const pause =
      request.task === "move" && new Promise((resolve) => setTimeout(resolve, leastMillis));
    const isBot = request.task === "move" && request.argument === "bot";
    try {
      const thinking = isBot
        ? this.#askBot(request, signal)
        : this.#thinking.think(request, signal);
      const [reply] = await Promise.all([thinking, pause]);
      if (!signal.aborted) this.board.accept(request, reply);
    } catch (error) {
      if (signal.aborted) return;
      this.board.abandon(isBot);
      this.report(isBot ? blameBot(error) : (error as Error).message, true);
    }
  }

  async #askBot({ revision }: Request, signal: AbortSignal): Promise<Reply> {
    // A bot may think for a while without yielding, so the last move is drawn first.
    await new Promise((resolve) => setTimeout(resolve, FRAME_MILLIS));
    signal.throwIfAborted();
    const state = this.board.state();
    const move = await askBot(this.#bots.get(state.toMove), state);
    return { revision, move, text: "", moves: [], marks: "" };
  }

  seatBot(side: Side, choose: Choose | null): void {
    this.board.seatBot(side, choose !== null);
    this.#bots.set(side, choose ?? undefined);
  }

  async hint(): Promise<Hint> {
    const request = this.board.hintRequest();
    try {
      const reply = await this.#whileMounted((signal) => this.#thinking.think(request, signal));
      this.board.accept(request, reply);
      return { move: reply.move, text: reply.text };
    } catch (error) {
      this.board.abandon(false);
      throw error;
    }
  }

  async analyze(millis: number): Promise<MoveValue[]> {
    const line = this.board.line();
    if (!line.toMove) return [];
    const request = { record: line.record, played: line.played };
    const report = await this.#whileMounted((signal) =>
      this.#thinking.consult<Report>(line, { call: "analyse", request, millis }, signal),
    );
    return report.moves.map(({ move, value, exact, text }, rank) => {
      return { move, value, exact, text, line: rank === 0 ? report.line : [move] };
    });
  }

  async #whileMounted<Found>(work: (signal: AbortSignal) => Promise<Found>): Promise<Found> {
    const controller = new AbortController();
    this.#calls.add(controller);
    return work(controller.signal).finally(() => this.#calls.delete(controller));
  }

  askOnline(wish: Wish): void {
    this.online.ask(wish);
  }

  teach(panel?: PanelName): void {
    this.#teaching.show(panel);
  }

  /** A puzzle's first hint or first click should not have to wait for a worker to start. */
  warmUp(): void {
    if (this.board.isPuzzle()) keepWorkerReady(this.engine);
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
    this.teach();
    if (this.#hinting) this.board.abandon(false);
    for (const controller of [this.#errand, this.#study, ...this.#calls]) {
      controller.abort(new Error("The board was removed from the page."));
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
