// The types of what src/web/api.rs exports, and of what src/web/host.rs expects.

export type Side = "first" | "second";

export interface State {
  game: string;
  position: string;
  moves: string[];
  legalMoves: string[] | null;
  toMove: Side | null;
  score: [number, number] | null;
  result: Side | "draw" | "solved" | "failed" | null;
  reason: "rules" | "early" | "resigned" | null;
}

export interface Hint {
  /** Null where a hint only rules something out. */
  move: string | null;
  text: string;
}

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
  linkName(): string;
}

export interface Board {
  configure(element: HTMLElement): void;
  mount(root: HTMLElement, host: Host): void;
  unmount(): void;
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
  Board: new (element: HTMLElement) => Board;
  think(request: Request, millis: number): Reply;
  checkLength(bytes: number): void;
}

/** wasm-bindgen's glue, in a function that needs nothing around it, so a worker can be given its text. */
export type Glue = () => Bindings;

export interface Engine {
  glue: Glue;
  module: WebAssembly.Module;
  bindings: Bindings;
}
