// The types of what src/web/api.rs exports, and of what src/web/host.rs expects.

import type { GameDescription, Hint, State } from "./types";

export interface Request {
  revision: number;
  task: "move" | "hint" | "prepare" | "study";
  argument: string;
  record: string;
  seed: string;
}

export interface Reply extends Hint {
  revision: number;
  moves: string[];
  marks: string;
}

export interface Host {
  runErrand(request: Request | null): void;
  runStudy(request: Request): void;
  requestHint(): void;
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
  abandon(): void;
}

export interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  Board: new (element: HTMLElement) => Board;
  think(request: Request, millis: number): Reply;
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

export interface Engine {
  module: WebAssembly.Module;
  bindings: Bindings;
  /** Where a worker can be started from, best first. */
  workerAddresses: string[];
}
