// The types of what src/web/api.rs and src/worker export, and of what src/web/host.rs expects.

import type { GameDescription, Hint, Side, State } from "./types";

export interface Request {
  revision: number;
  task: "move" | "hint" | "prepare" | "study";
  argument: string;
  record: string;
  seed: string;
  needs: { strong: boolean; data: string | null; worker: boolean };
}

export interface Step {
  text: string;
  side: Side;
  forced: boolean;
}

/** A game with the moves that can be redone. */
export interface Line {
  game: string;
  record: string;
  played: number;
  steps: Step[];
  toMove: Side | null;
  sides: [string, string];
  hasData: boolean;
}

export interface GameData {
  game: string;
  bytes: Uint8Array;
}

export interface Reply extends Hint {
  revision: number;
  moves: string[];
  marks: string;
}

export interface Host {
  runErrand(request: Request | null, leastMillis: number): void;
  teach(panel?: "analysis" | "review" | "search"): void;
  runStudy(request: Request): void;
  runHint(request: Request): void;
  askOnline(wish: "invite" | "takeback" | "rematch" | "leave"): void;
  openFile(file: File): void;
  emit(kind: string, detail: unknown): void;
  report(message: string, isError: boolean): void;
  clearReport(): void;
  linkName(): string;
}

export interface Board {
  configure(element: HTMLElement): void;
  mount(root: HTMLElement, host: Host): void;
  unmount(): void;
  isPuzzle(): boolean;
  state(): State;
  record(): string;
  link(host: Host): string;
  play(move: string): void;
  undo(): void;
  redo(): void;
  newGame(): void;
  load(text: string): void;
  hintRequest(): Request;
  accept(request: Request, reply: Reply): void;
  abandon(pauses: boolean): void;
  seatBot(side: string, hasBot: boolean): void;
  /** Throws for a puzzle, and where hints are off. */
  line(): Line;
  checkUngraded(): void;
  /** Throws if this game cannot be played online. */
  hostsSide(): Side;
  goOnline(side: Side | undefined, names: string[]): void;
  goOffline(): void;
  showOnline(): void;
  follow(recordOrBookmark: string, keepsLead: boolean, playsOn: boolean): number;
  seek(played: number): void;
  sketch(canvas: HTMLCanvasElement, moves: string[], isDark: boolean): void;
}

export interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  think(request: unknown, millis: number): Reply;
  // In the second wasm only.
  analyse(request: unknown, millis: number): unknown;
  explore(request: unknown, millis: number): unknown;
  supply(game: string, bytes: Uint8Array): void;
  solve(game: string, position: string): string;
  // In the first only.
  Board: new (
    element: HTMLElement,
  ) => Board;
  catalogue(): GameDescription[];
  checkLength(bytes: number): void;
}

/** wasm-bindgen's glue, in a function that needs nothing around it. */
export type Glue = () => Bindings;

/** What scripts/bundle packs. */
export interface Payload {
  glue: Glue;
  /** The text of a worker's program. */
  worker: string;
  /** Gzipped, in base64. */
  wasm: string;
}

export interface Wasm {
  module: WebAssembly.Module;
  /** Where a worker can be started from, best first. */
  workerAddresses: string[];
  /** Starts it on the main thread. */
  start(): Promise<Bindings>;
}

/** The first wasm, which is always running. */
export interface Engine extends Wasm {
  bindings: Bindings;
}
