// Values on the board. They ride on its accessible cells, so they are seen and heard in one place.

import type { Appraisal } from "../element/teaching-types";

export function clearBadges(root: HTMLElement): void {
  for (const cell of root.querySelectorAll("[data-value]")) {
    for (const name of ["data-value", "data-tone", "aria-description"]) cell.removeAttribute(name);
  }
}

/** `moves` is best first. Where several end on one cell, it shows the best and tells of all. */
export function showBadges(root: HTMLElement, moves: Appraisal[]): void {
  clearBadges(root);
  for (const cell of root.querySelectorAll<HTMLElement>("[data-cell]")) {
    const here = moves.filter((appraisal) => appraisal.cell === cell.dataset.cell);
    if (!here[0]) continue;
    const isBest = here[0].text === moves[0]?.text;
    cell.dataset.value = here[0].label;
    cell.dataset.tone = isBest ? "best" : here[0].exact ? "proven" : "estimate";
    const words = here.map(({ move, text }) => (here.length > 1 ? `${move} ${text}` : text));
    cell.setAttribute("aria-description", (isBest ? "Best: " : "") + words.join("; "));
  }
}
