// The types that pages see.

import type { Side, State } from "../common/generated.js";

export type { Side, State };

export interface Hint {
  /** Null where a hint only rules something out. */
  move: string | null;
  text: string;
}

export interface MoveValue {
  move: string;
  /** For the side to move, in the units of `boardlet solve`. */
  value: number;
  /** False for an estimate. */
  exact: boolean;
  /** Such as "wins in 7" or "about +1.5". */
  text: string;
  /** The move, and for the best one what would follow it. */
  line: string[];
}

/** A page's own player. */
export type Choose = (state: State) => string | Promise<string>;

/** A value, and the words shown for it. */
export type Choice = [value: string, words: string];

export interface GameDescription {
  id: string;
  title: string;
  sides: string[];
  /** Empty for a puzzle. */
  players: Choice[];
  /** `choices` is null where the value is typed. */
  options: { name: string; label: string; default: string; choices: Choice[] | null }[];
}

export interface BoardletEventMap {
  "boardlet-move": CustomEvent<State>;
  "boardlet-end": CustomEvent<State>;
  "boardlet-change": CustomEvent<State>;
  "boardlet-error": CustomEvent<{ message: string }>;
}
