// The home page's pictures. Each is copied from a real board, so it cannot differ from the game.

const dark = matchMedia("(prefers-color-scheme: dark)");

/** Fills the canvas in each link, and again whenever it would be blurred or in the wrong colours. */
export function showPictures(links: HTMLAnchorElement[]): void {
  for (const link of links) {
    const picture = link.querySelector("canvas");
    const game = new URL(link.href).searchParams.get("game");
    if (!picture || !game) continue;
    let shown = "";
    const update = (): void => {
      const width = Math.ceil(picture.clientWidth * devicePixelRatio);
      const wanted = `${width} ${dark.matches}`;
      if (wanted !== shown) draw(picture, game, width);
      shown = wanted;
    };
    // A task for each picture, so that a press on the board can come between them.
    const updateSoon = (): unknown => setTimeout(update);
    addEventListener("resize", updateSoon);
    dark.addEventListener("change", updateSoon);
    updateSoon();
  }
}

async function draw(picture: HTMLCanvasElement, game: string, width: number): Promise<void> {
  const model = document.createElement("boardlet-game");
  const attributes = { ...picture.dataset, game, class: "model", graded: "on" };
  for (const [name, value] of Object.entries(attributes)) model.setAttribute(name, value);
  document.body.append(model);
  try {
    await model.ready;
    const board = model.shadowRoot?.querySelector("canvas");
    const context = picture.getContext("2d");
    if (!board || !context) return;
    [picture.width, picture.height] = [width, (width * board.height) / board.width];
    context.imageSmoothingQuality = "high";
    context.drawImage(board, 0, 0, picture.width, picture.height);
  } catch {
    // The page's own board says why none can start.
  } finally {
    model.remove();
  }
}
