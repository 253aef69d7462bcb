// What the teaching panels and the element know of each other.

import type { Board, Line } from "./engine";
import type { Question } from "./worker";

export type PanelName = "analysis" | "review" | "search";

export interface PanelContext {
  root: HTMLElement;
  board: Board;
  consult<Found>(line: Line, question: Question, signal: AbortSignal): Promise<Found>;
  fail(error: Error): void;
}

export interface TeachingPanel {
  /** The game or the theme has changed. */
  update(): void;
  close(): void;
}

export interface TeachingPart {
  open(panel: PanelName, context: PanelContext): TeachingPanel;
}

/** The types of src/games/analyst.rs. */
export interface Report {
  /** Best first. */
  moves: Appraisal[];
  depth: number;
  line: string[];
}

export interface Appraisal {
  move: string;
  value: number;
  exact: boolean;
  text: string;
  /** A few characters, to fit a cell. */
  label: string;
  cell: string;
  /** From -1, lost, to 1, won. */
  advantage: number;
}
