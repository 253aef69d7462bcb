import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { download, openBuilder } from "./builder";
import { boardIn } from "./support";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");

export async function makePackage({ page, server }, folder, fill) {
  await fill(await openBuilder(page, server));
  const files = unzipSync(
    readFileSync(await download(page, "Download a SCORM 1.2 package", folder)),
  );
  return { manifest: strFromU8(files["imsmanifest.xml"]), lesson: strFromU8(files["index.html"]) };
}

/** Launches the lesson two frames below a learning system that remembers `cmi`. */
export async function launch({ page, server }, lesson, cmi = {}) {
  const frame = (address) => `<iframe src="${address}" width="600" height="700"></iframe>`;
  const system = `<script>${RUN_TIME}</script><script>
    API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");</script>`;
  await page.goto(server.publish(system + frame(server.publish(frame(server.publish(lesson))))));
  const place = page.frameLocator("iframe").frameLocator("iframe");
  await boardIn(place).ready();
  const data = () => page.evaluate(() => API.renderCMIToJSONObject().cmi);
  return { board: boardIn(place), notice: place.locator(".notice"), data };
}
