// What someone with a screen reader and a keyboard has of a board.

/** Notes what is added to live regions, which is what a screen reader speaks. */
export async function listen(board) {
  await board.run((element) => {
    window.heard = [];
    const hear = (changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      for (const node of added) {
        const isLive = node.parentElement?.closest("[role=status], [role=alert], [aria-live]");
        if (isLive && !added.includes(node.parentElement)) heard.push(node.textContent.trim());
      }
    };
    new MutationObserver(hear).observe(element.shadowRoot, { childList: true, subtree: true });
  });
  /** What has been spoken since the last call. */
  return () => board.run(() => heard.splice(0).join(" "));
}

/** The names of the cells, row by row. It is a quicker way to `readAccessibleGrid`. */
export function readGrid(board) {
  return board.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("[role=row]")].map((row) =>
      [...row.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel),
    ),
  );
}

export async function readAccessibleGrid(board) {
  const tree = await board.element.getByRole("grid").ariaSnapshot();
  const rows = tree.split(/- '?row\b/).slice(1);
  return rows.map((row) => [...row.matchAll(/gridcell "(.*)"/g)].map(([, name]) => name));
}

export const focused = (board) => board.element.locator(":focus");

/** Takes the focus by the arrow keys to the first cell whose name matches, and presses a key. */
export async function pressAt(board, grid, pattern, key = "Enter") {
  const placeOf = (matches) => {
    const row = grid.findIndex((names) => names.some(matches));
    return [row, grid[row].findIndex(matches)];
  };
  const [here] = (await focused(board).getAttribute("aria-label")).split(":");
  const [fromRow, fromColumn] = placeOf((name) => name.startsWith(`${here}:`));
  const [row, column] = placeOf((name) => pattern.test(name));
  const arrows = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
  await press(
    board,
    ...arrows(row - fromRow, "ArrowUp", "ArrowDown"),
    ...arrows(column - fromColumn, "ArrowLeft", "ArrowRight"),
    key,
  );
}

export async function press(board, ...keys) {
  for (const key of keys) await board.element.page().keyboard.press(key);
}
