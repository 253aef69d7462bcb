// What online play and the element know of each other.

import type { Board } from "./engine";

/** What the board's own buttons ask for. */
export type Wish = "invite" | "takeback" | "rematch" | "leave";

export interface OnlineContext {
  element: HTMLElement;
  root: HTMLElement;
  board: Board;
  /** The address that Boardlet's own files came from, which may be a room server's. */
  home: string;
  linkName(): string;
  /** This page's address with the game in it, as `link` gives it. */
  link(): string;
  report(message: string, isError: boolean): void;
  clearReport(): void;
}

export interface OnlinePlay {
  invite(): Promise<string>;
  followAddress(): void;
  ask(wish: Wish): Promise<unknown> | undefined;
  /** While the element is out of the document, it holds no connection. */
  suspend(): void;
  resume(): void;
}

export interface OnlinePart {
  open(context: OnlineContext): OnlinePlay;
}

/** One game against someone elsewhere: in a room, or by link. */
export interface OnlineGame {
  /** The link to give the opponent. */
  link(): Promise<string>;
  /** The game on the board has changed. */
  changed(): void;
  ask(wish: "takeback" | "rematch"): void;
  resume(): void;
  suspend(): void;
}
