// What the analyses of a game's positions say about the moves that were played.

import type { Appraisal, Line, Report, Side, Step } from "../common/generated";
import { words } from "../common/words";

/** On the graph's scale, which runs from -1 to 1. */
const LEAST_MISTAKE = 0.08;
const MOST_MISTAKES = 4;

export interface Verdict {
  /** How many moves came before it. */
  index: number;
  step: Step;
  played: Appraisal;
  best: Appraisal;
  loss: number;
}

export function sideName(line: Line, side: Side): string {
  return line.sides.map(words)[side === "first" ? 0 : 1] ?? "";
}

/** Undefined until the position has been analysed, and for a resignation. */
export function judge(index: number, step?: Step, report?: Report): Verdict | undefined {
  const best = report?.moves[0];
  const played = report?.moves.find(({ move }) => move === step?.text);
  if (!step || !best || !played) return undefined;
  // A point or two matters little, unless it is proven to change the result.
  const turnsResult = best.exact && played.exact && Math.sign(best.value) > Math.sign(played.value);
  const loss = Math.max(0, best.advantage - played.advantage) + (turnsResult ? 0.5 : 0);
  return { index, step, played, best, loss };
}

export function isMistake({ loss }: Verdict): boolean {
  return loss >= LEAST_MISTAKE;
}

/** Worst first. */
export function worstMoves(steps: Step[], reports: (Report | undefined)[]): Verdict[] {
  const verdicts = steps.flatMap((step, index) => judge(index, step, reports[index]) ?? []);
  return verdicts
    .filter(isMistake)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, MOST_MISTAKES);
}

/** The first side's advantage at each position, as far as the analyses go. */
export function advantages(steps: Step[], reports: (Report | undefined)[]): number[] {
  const values: number[] = [];
  for (let index = 0; index <= steps.length && reports[index]; index++) {
    // Sides alternate, since a pass is a move.
    const isFirst = (steps[0]?.side !== "second") === (index % 2 === 0);
    const last = judge(index - 1, steps[index - 1], reports[index - 1]);
    const own = index > 0 && !last ? undefined : reports[index]?.moves[0]?.advantage;
    const forMover = own ?? (last && -last.played.advantage);
    values.push(forMover === undefined ? (values.at(-1) ?? 0) : isFirst ? forMover : -forMover);
  }
  return values;
}
