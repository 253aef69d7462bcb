import type { Proposal } from "../common/generated";

/** One game against someone elsewhere: in a room, or by link. */
export interface OnlineGame {
  /** The link to give the opponent. */
  link(): Promise<string>;
  /** The game on the board has changed. `unsent` is the first move that the other end lacks. */
  sync(unsent: string | null): void;
  ask(proposal: Proposal): void;
  resume(): void;
  suspend(): void;
}
