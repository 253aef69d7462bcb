// Trunk's last step: makes the files of dist/ from its wasm and glue, and from www/.

import { createHash } from "node:crypto";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { fileOf } from "../../www/element/parts";
import { bundle } from "./bundle";
import { outlineGames, packEngine } from "./engine";
import { dataScript, GAMES_WITH_DATA, PARTS, partScript, SCRIPTS } from "./parts";
import { buildStrong } from "./strong";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
if (!staging) throw new Error("Trunk runs this script: use ./dev build.");

const read = (file: string): Promise<Buffer> => readFile(join(staging, file));

/** embed.html with all that it loads written into it. */
function singleFile(page: string, files: Record<string, string>): string {
  const text = (file: string): string =>
    (files[file] ?? "").replace(/<\/(script|style)/gi, "<\\/$1");
  const part = (name: string): string =>
    `<script data-boardlet-part="${name}">${text(fileOf(name))}</script>`;
  return page
    .replace(
      '<link rel="stylesheet" href="embed.css" />',
      () => `<style>${text("embed.css")}</style>`,
    )
    .replace(
      /<script src="(.+?)"><\/script>/g,
      (_, file) =>
        `${file === "boardlet.js" ? PARTS.map(part).join("") : ""}<script>${text(file)}</script>`,
    );
}

async function serviceWorker(): Promise<string> {
  const files = (await readdir(staging)).sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(await read(file));
  const release = { name: hash.digest("hex").slice(0, 16), files };
  return bundle("www/site/offline.ts", { define: { RELEASE: JSON.stringify(release) } });
}

/** What a page needs beside it, in one download. The date is fixed, so that builds repeat. */
function archive(files: Record<string, string>): Uint8Array {
  const scripts = Object.entries(files).filter(([file]) => /^boardlet.*\.js$/.test(file));
  const contents = Object.fromEntries(scripts.map(([file, text]) => [file, strToU8(text)]));
  return zipSync(contents, { mtime: new Date(2000, 0, 1) });
}

async function take(file: string): Promise<Buffer> {
  const content = await read(file);
  await rm(join(staging, file));
  return content;
}

const [glue, wasm] = [String(await take("boardlet-wasm.js")), await take("boardlet-wasm_bg.wasm")];
const engine = await packEngine(glue, wasm);
const withGames = { define: { GAMES: JSON.stringify(outlineGames(glue, wasm)) } };

const built = buildStrong();
const strong = await packEngine(built.glue, built.wasm);

const embedPage = await readFile("www/embed/embed.html", "utf8");
const files: Record<string, string> = {
  "boardlet.js": await bundle("www/element/index.ts"),
  "boardlet-engine.js": engine.script,
  "boardlet-worker.js": engine.worker,
  "boardlet-strong.js": strong.script,
  "boardlet-strong-worker.js": strong.worker,
  ...Object.fromEntries(GAMES_WITH_DATA.map((game) => [fileOf(game), dataScript(game)])),
  "embed.html": embedPage,
  "embed.js": await bundle("www/embed/embed.ts", withGames),
  "embed.css": await bundle("www/embed/embed.css"),
  "site.js": await bundle("www/site/index.ts"),
  "site.css": await bundle("www/site/site.css"),
};
for (const name of SCRIPTS) files[fileOf(name)] = await partScript(name);
files["boardlet.html"] = singleFile(embedPage, {
  ...files,
  "embed.js": await bundle("www/embed/single-file.ts", withGames),
});
for (const [file, text] of Object.entries(files)) await writeFile(join(staging, file), text);
await writeFile(join(staging, "offline.js"), await serviceWorker());
// Last, which keeps it out of what the service worker stores.
await writeFile(join(staging, "boardlet-scripts.zip"), archive(files));
