import axeCore from "axe-core";

export const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** `runOnly` is tags or rules. Axe is sent to a page once, since that takes longer than a run. */
export async function violations(page, runOnly = STANDARDS, scope = "html") {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${axeCore.source};0`);
  const run = async ([runOnly, scope]) => {
    const { violations } = await axe.run(scope, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  };
  return page.evaluate(run, [runOnly, scope]);
}
