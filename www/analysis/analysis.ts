// Each legal move's value, on the board and in a list, deepening for a few seconds.

import { button, buttonList, count, make, refill, say } from "../element/dom";
import type { Line } from "../element/engine";
import type { Appraisal, PanelContext, Report, TeachingPanel } from "../element/teaching-types";
import { clearBadges, showBadges } from "./badges";

/** Each round starts afresh, which costs little when the next is three times as long. */
const ROUNDS_MILLIS = [60, 300, 1000, 3000];
/** Someone stepping through a game should not start a worker at each move. */
const SETTLING_MILLIS = 80;

export class AnalysisPanel implements TeachingPanel {
  #work = new AbortController();
  readonly #summary = make("p", { class: "summary" });
  readonly #bestLine = make("p", { class: "best-line" });
  readonly #spoken = make("p", { class: "unseen", "aria-live": "polite" });
  readonly #list = buttonList({ class: "values", "aria-label": "Moves, best first" });

  constructor(
    private readonly page: HTMLElement,
    private readonly context: PanelContext,
  ) {
    page.append(this.#summary, this.#list, this.#bestLine, this.#spoken);
  }

  update(): void {
    this.close();
    this.#work = new AbortController();
    const [line, { signal }] = [this.context.board.line(), this.#work];
    clearBadges(this.context.root);
    refill(this.#list, []);
    say(this.#bestLine, "");
    // The next position may have the same best move, which must then be news again.
    say(this.#spoken, "");
    say(
      this.#summary,
      line.toMove ? "Thinking…" : "The game is over. Go back to see a position's values.",
    );
    if (!line.toMove) return;
    this.#deepen(line, signal).catch((error) => signal.aborted || this.context.fail(error));
  }

  close(): void {
    this.#work.abort();
    this.page.toggleAttribute("data-busy", false);
  }

  async #deepen(line: Line, signal: AbortSignal): Promise<void> {
    this.page.toggleAttribute("data-busy", true);
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MILLIS));
    const request = { record: line.record, played: line.played };
    for (const millis of ROUNDS_MILLIS) {
      const report = await this.context.consult<Report>(
        line,
        { call: "analyse", request, millis },
        signal,
      );
      signal.throwIfAborted();
      this.#show(line, report);
      if (report.moves.every(({ exact }) => exact) || millis === ROUNDS_MILLIS.at(-1)) {
        say(this.#spoken, `Best is ${report.moves[0]?.move}: ${report.moves[0]?.text}.`);
        break;
      }
    }
    this.page.toggleAttribute("data-busy", false);
  }

  #show(line: Line, { moves, depth, line: bestLine }: Report): void {
    const side = line.sides[line.toMove === "first" ? 0 : 1];
    const proven = moves.filter(({ exact }) => exact).length;
    const estimated = `estimated ${count(depth, "move")} ahead`;
    const basis =
      proven === moves.length
        ? "all proven"
        : proven
          ? `${proven} proven, the rest ${estimated}`
          : estimated;
    say(this.#summary, `Values for ${side}, ${basis}.`);
    this.#bestLine.replaceChildren(make("b", {}, "Best line "), bestLine.join(" › "));
    refill(
      this.#list,
      moves.map((appraisal) => this.#item(appraisal)),
    );
    showBadges(this.context.root, moves);
  }

  #item({ move, text, exact, advantage }: Appraisal): HTMLElement {
    const bar = make("span", { class: "bar", "data-behind": advantage < 0 });
    bar.style.setProperty("--share", String(Math.abs(advantage)));
    const attributes = {
      "data-key": move,
      "data-exact": exact,
      "aria-label": `Play ${move}, ${text}`,
    };
    const parts = [make("b", {}, move), bar, make("span", { class: "worth" }, text)];
    return make(
      "li",
      {},
      button(attributes, () => this.context.board.play(move), ...parts),
    );
  }
}
