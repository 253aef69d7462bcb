// <boardlet-game>: its life in a page, and its public members.

import type { Engine } from "./engine";
import { ElementHost, emit } from "./host";
import { loadEngine } from "./loader";
import { namedServer } from "./server";
import { Shell } from "./shell";
import type { Choose, GameDescription, Hint, MoveValue, Side, State } from "./types.js";
import { dismissIdleWorkers } from "./worker-pool";

/** Starting a worker any sooner would slow the first paint. */
const WARM_UP_DELAY_MILLIS = 100;

const ANALYSIS_MILLIS = { usual: 1000, most: 60_000 };

const mounted = new Set<BoardletGame>();

export class BoardletGame extends HTMLElement {
  readonly #shell = new Shell(this);
  // Options are named by the games, which are not loaded yet, so every attribute is watched.
  readonly #attributes = new MutationObserver(() => this.#apply());
  #starting: Promise<void> | undefined;
  #engine: Engine | undefined;
  #host: ElementHost | undefined;
  /** Why the engine did not load, or the attributes were not applied. */
  #failure: Error | undefined;

  /** Every game, with its players and options. */
  static async games(): Promise<GameDescription[]> {
    return (await loadEngine()).bindings.catalogue();
  }

  connectedCallback(): void {
    this.#start();
    this.#shell.adoptStyles();
    // Attributes set in the same task belong to the game that is about to be shown.
    queueMicrotask(() => this.#syncMount());
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and never notices.
    queueMicrotask(() => this.#syncMount());
  }

  /** Resolves once the board is playable with its present attributes, or rejects with the reason. */
  get ready(): Promise<void> {
    const ready = this.#start().then(async () => {
      await this.#catchUp()?.prepared;
      if (this.#failure) throw this.#failure;
    });
    // The reason is on show in the element, so a page need not handle it.
    ready.catch(() => {});
    return ready;
  }

  /** The game as it stands; null until it is ready. */
  get state(): State | null {
    return this.#catchUp()?.board.state() ?? null;
  }

  /** The whole game as versioned text; null until it is ready. */
  get record(): string | null {
    return this.#catchUp()?.board.record() ?? null;
  }

  /** The address of this page with the game in it; null until it is ready. */
  get link(): string | null {
    const host = this.#catchUp();
    return host?.board.link(host) ?? null;
  }

  play(move: string): void {
    this.#running().board.play(String(move));
  }

  undo(): void {
    this.#running().board.undo();
  }

  redo(): void {
    this.#running().board.redo();
  }

  newGame(): void {
    this.#running().board.newGame();
  }

  load(text: string): void {
    const host = this.#running();
    try {
      this.#shell.hideMessage();
      host.board.load(String(text));
    } catch (error) {
      host.report((error as Error).message, true);
      throw error;
    }
  }

  hint(): Promise<Hint> {
    return this.#consult((host) => host.hint());
  }

  /** Each legal move's value, best first. It takes about `millis`, or less if all are proven. */
  async analyze({
    millis = ANALYSIS_MILLIS.usual,
  }: {
    millis?: number;
  } = {}): Promise<MoveValue[]> {
    if (typeof millis !== "number" || !(millis >= 0 && millis <= ANALYSIS_MILLIS.most))
      throw new RangeError(`millis must be a number from 0 to ${ANALYSIS_MILLIS.most}.`);
    return this.#consult((host) => host.analyze(millis));
  }

  /** The link that seats an opponent: in a room if there is a server, and otherwise by link. */
  invite(): Promise<string> {
    return this.#consult((host) => host.online.invite());
  }

  /** Has `choose` play a side. Null gives the side back to whoever had it. */
  setPlayer(side: Side, choose: Choose | null): void {
    if (choose !== null && typeof choose !== "function")
      throw new TypeError("setPlayer takes a side, then a function or null.");
    if (this.#engine || this.#failure) {
      this.#running().seatBot(side, choose);
    } else {
      const seated = this.#consult(async (host) => host.seatBot(side, choose));
      seated.catch((error) => this.#host?.report(error.message, true));
    }
  }

  async #consult<Found>(work: (host: ElementHost) => Promise<Found>): Promise<Found> {
    await this.#start();
    try {
      return await work(this.#running());
    } finally {
      if (mounted.size === 0) dismissIdleWorkers();
    }
  }

  #start(): Promise<void> {
    this.#starting ??= loadEngine().then(
      (engine) => {
        this.#engine = engine;
        this.#attributes.observe(this, { attributes: true });
        this.#apply();
      },
      (error: Error) => this.#fail(error),
    );
    return this.#starting;
  }

  /** Applies attributes that were changed a moment ago, so that a script reads what it wrote. */
  #catchUp(): ElementHost | undefined {
    if (this.#attributes.takeRecords().length > 0) this.#apply();
    this.#syncMount();
    return this.#host;
  }

  #running(): ElementHost {
    const host = this.#catchUp();
    if (!host)
      throw this.#failure ?? new Error("The board is not ready yet. Await its `ready` first.");
    return host;
  }

  #apply(): void {
    const engine = this.#engine;
    if (!engine) return;
    const former = this.#failure;
    this.#failure = undefined;
    if (former) this.#shell.hideMessage();
    try {
      namedServer(this);
      if (this.#host) this.#host.board.configure(this);
      else this.#host = new ElementHost(this, this.#shell, engine, new engine.bindings.Board(this));
    } catch (error) {
      this.#fail(error as Error, former);
    }
    this.#syncMount();
  }

  #fail(error: Error, former?: Error): void {
    this.#failure = error;
    this.#shell.showMessage(error.message);
    if (error.message !== former?.message) emit(this, "boardlet-error", { message: error.message });
  }

  #syncMount(): void {
    const host = this.#host;
    if (!host || this.isConnected === mounted.has(this)) return;
    if (this.isConnected) {
      mounted.add(this);
      host.board.mount(this.#shell.root, host);
      host.online.mount();
      setTimeout(() => mounted.has(this) && host.warmUp(), WARM_UP_DELAY_MILLIS);
    } else {
      mounted.delete(this);
      host.board.unmount();
      host.online.unmount();
      host.stopThinking();
      if (mounted.size === 0) dismissIdleWorkers();
    }
  }
}
