import { readdirSync, readFileSync } from "node:fs";

export const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (file) => file.endsWith(".md"),
);

/** The manual's blocks of code in one language. */
export function examples(language) {
  const block = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  const found = PAGES.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    return [...text.matchAll(block)].map(({ 1: code, index }) => ({
      code,
      place: `${file}:${text.slice(0, index).split("\n").length}`,
    }));
  });
  if (found.length === 0) throw new Error(`The manual has no ${language} example.`);
  return found;
}
