/**
 * Runs in the page. Names whatever a board shows that is cut off, covered, too small to press, or
 * too small for its own words. What a person is meant to scroll to is left out.
 */
export function misfits(board) {
  const SHOWN = `button, select, input, .board, .seat, .name, .gauge, .status, .news, .narration,
    .tree, .counts li, .graph, .comment p, .summary`;
  const SCROLLED = `.moves, .values, .mistakes, .strip,
    [data-page="rules"], [data-page="settings"], [data-page="share"]`;
  const LEAST_TARGET = 24;
  const SLACK = 0.6;

  const root = board.shadowRoot;
  const isInside = (inner, outer) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    getComputedStyle(element).clipPath === "none";
  const isCovered = (element, { left, top, width, height }) =>
    [0.25, 0.5, 0.75].some(
      (share) =>
        !element.contains(root.elementFromPoint(left + share * width, top + share * height)),
    );
  const isStatusUnderPanel = (element) =>
    element.matches(".status") && !isShown(root.querySelector(".players"));

  return [...root.querySelectorAll(SHOWN)].filter(isShown).flatMap((element) => {
    const box = element.getBoundingClientRect();
    const frame = (
      element.closest(".panel") ?? root.querySelector(".card")
    ).getBoundingClientRect();
    const staysPut = !element.closest(SCROLLED) && !isStatusUnderPanel(element);
    const faults = {
      "is cut off":
        staysPut && !(isInside(box, frame) && isInside(box, board.getBoundingClientRect())),
      "is covered": staysPut && isCovered(element, box),
      "is too small to press":
        element.matches("button, select, input") &&
        Math.min(box.width, box.height) < LEAST_TARGET - 0.01,
      "is too small for its words":
        element.matches("button, .name, .gauge") && element.scrollWidth > element.clientWidth + 1,
    };
    const name = element.ariaLabel || element.textContent.trim() || element.className;
    return Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${name} ${fault}`);
  });
}
