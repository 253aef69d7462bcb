// Fails if the folders of src/ or of www/ use each other in a circle.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** For each folder, the others that it uses, each with a file that does so. */
type Uses = Map<string, Map<string, string>>;

const topFolder = (path: string): string => path.split(sep)[0] ?? "";

function readUses(root: string, usedBy: (text: string, file: string) => string[]): Uses {
  const uses: Uses = new Map();
  for (const file of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    if (!/\.(rs|tsx?)$/.test(file) || !file.includes(sep)) continue;
    const folder = topFolder(file);
    const used = uses.get(folder) ?? new Map();
    for (const other of usedBy(readFileSync(join(root, file), "utf8"), file))
      if (other !== folder) used.set(other, join(root, file));
    uses.set(folder, used);
  }
  return uses;
}

/** The files that lead from the end of `path` back to its start. */
function findCircle(uses: Uses, path: string[]): string[] | undefined {
  for (const [next, file] of uses.get(path.at(-1) ?? "") ?? []) {
    const rest = next === path[0] ? [] : !path.includes(next) && findCircle(uses, [...path, next]);
    if (rest) return [`${file} uses ${next}`, ...rest];
  }
  return undefined;
}

const rust = readUses("src", (text) =>
  (text.match(/(?<=crate::)(\w+|\{[^}]*)/g) ?? []).flatMap((names) => names.split(/\W+/)),
);
const typeScript = readUses("www", (text, file) =>
  (text.match(/(?<=(from|import) ")\.[^"]*/g) ?? []).map((to) =>
    topFolder(join(dirname(file), to)),
  ),
);
for (const uses of [rust, typeScript]) {
  const circle = [...uses.keys()].map((folder) => findCircle(uses, [folder])).find(Boolean);
  if (circle) {
    console.error(`These folders use each other in a circle:\n  ${circle.join("\n  ")}`);
    process.exitCode = 1;
  }
}
