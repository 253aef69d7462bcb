// Comparing pictures of the page.

/**
 * How many pixels of two screenshots differ by 3 to 1 or more. With `rim`, only those so near the
 * picture's edge count. The browser does the decoding.
 */
export function countContrasting(page, pictures, rim = Infinity) {
  const count = async ([encoded, rim]) => {
    const decode = async (text) => {
      const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height);
    };
    const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    const brightness = ({ data }, pixel) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, channel) => sum + weight * linear(data[4 * pixel + channel] / 255),
        0.05,
      );
    const [one, other] = await Promise.all(encoded.map(decode));
    let found = 0;
    for (let pixel = 0; pixel < one.width * one.height; pixel++) {
      const [x, y] = [pixel % one.width, Math.floor(pixel / one.width)];
      if (Math.min(x, y, one.width - 1 - x, one.height - 1 - y) >= rim) continue;
      const ratio = brightness(one, pixel) / brightness(other, pixel);
      if (Math.max(ratio, 1 / ratio) >= 3) found++;
    }
    return found;
  };
  return page.evaluate(count, [pictures.map((picture) => picture.toString("base64")), rim]);
}

const MARGIN = 5;

/** How much of a line around an element stands out once `change` has been made: 1 is all of it. */
export async function outlineGained(locator, change) {
  const [page, { x, y, width, height }] = [locator.page(), await locator.boundingBox()];
  const clip = {
    x: x - MARGIN,
    y: y - MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  };
  const before = await page.screenshot({ clip });
  await change();
  const pictures = [before, await page.screenshot({ clip })];
  return (await countContrasting(page, pictures, 2 * MARGIN + 1)) / (2 * (width + height));
}

/** The same, for the ring of the focused element. */
export async function ringOf(focused) {
  const element = await focused.elementHandle();
  const [page, box] = [focused.page(), await element.boundingBox()];
  const gained = await outlineGained({ page: () => page, boundingBox: () => box }, () =>
    element.evaluate((stop) => stop.blur()),
  );
  await element.focus();
  return gained;
}
