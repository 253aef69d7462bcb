// The walk in words, for the eye and for a screen reader alike.

import { count } from "../dom";
import { isLeaf, isMaximising, type TreeNode, UNBOUNDED, visited, type Walk } from "./walk";

export interface Setting {
  /** The maximiser's name, then the minimiser's. */
  sides: [string, string];
  depth: number;
  prunes: boolean;
}

export function number(value: number): string {
  const size = Math.abs(value) === UNBOUNDED ? "∞" : Math.abs(value);
  return `${value < 0 ? "−" : ""}${size}`;
}

export function mover(node: TreeNode, { sides }: Setting): string {
  return sides[isMaximising(node) ? 0 : 1];
}

/** A value outside the window is only a bound, since the search stopped once it knew that much. */
export function worth(node: TreeNode): { sign: string; words: string } {
  const { value = 0, window } = node.visit ?? {};
  const bound =
    isLeaf(node) || !window ? 0 : value <= window.alpha ? 1 : value >= window.beta ? 2 : 0;
  return {
    sign: ["", "≤", "≥"][bound] + number(value),
    words: ["", "at most ", "at least "][bound] + number(value),
  };
}

export function narrate(walk: Walk, setting: Setting): string {
  const { node, isFinished } = walk;
  const { parent } = node;
  if (!parent) {
    if (!isFinished) {
      return `${setting.sides[0]} wants the highest value and ${setting.sides[1]} the lowest. Step through the search.`;
    }
    const best = visited(node).find(({ visit }) => visit?.value === node.visit?.value);
    return `Done. The best move for ${mover(node, setting)} is ${best?.move}, worth ${worth(node).words}.`;
  }

  const tries = `${mover(parent, setting)} tries ${node.move}.`;
  if (!isFinished) {
    const { alpha, beta } = walk.windowAt(node);
    const window = setting.prunes
      ? ` α\u00a0is\u00a0${number(alpha)} and β\u00a0is\u00a0${number(beta)}.`
      : "";
    return `${tries} ${mover(node, setting)} has ${count(node.children?.length ?? 0, "answer")}.${window}`;
  }
  const ending = node.path.length < setting.depth ? "That ends the game" : "The search stops there";
  const result = isLeaf(node)
    ? `${tries} ${ending}, and counts ${worth(node).words}.`
    : `For ${mover(parent, setting)}, ${node.move} comes to ${worth(node).words}.`;
  return result + consequence(walk, parent, setting);
}

function consequence(walk: Walk, parent: TreeNode, setting: Setting): string {
  if (!setting.prunes) return "";
  const [{ alpha, beta }, before] = [walk.windowAt(parent), walk.node.visit?.window];
  const cut = walk.cutChildren(parent).length;
  if (cut > 0) {
    const rest = cut === 1 ? "the last move is" : `the other ${cut} moves are`;
    const avoider = mover(walk.node, setting);
    return ` Now α ${number(alpha)} ≥ β ${number(beta)}: ${avoider} can do as well elsewhere, so ${rest} cut.`;
  }
  if (alpha !== before?.alpha) return ` α rises to ${number(alpha)}.`;
  return beta === before.beta ? "" : ` β falls to ${number(beta)}.`;
}
