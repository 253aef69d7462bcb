// A look back over the game: its graph, the moves that lost most, and what was better.

import { button, buttonList, make, refill, say } from "../element/dom";
import type { Line, Step } from "../element/engine";
import type { PanelContext, Report, TeachingPanel } from "../element/teaching-types";
import { showBadges } from "./badges";
import { Graph } from "./graph";
import { advantages, isMistake, judge, type Verdict, worstMoves } from "./verdicts";

/** A quick pass draws the whole graph, and a slower one corrects it. */
const PASSES_MILLIS = [25, 350];

export class ReviewPanel implements TeachingPanel {
  readonly #work = new AbortController();
  #line: Line;
  /** For the position after each number of moves, with how many passes have seen it. */
  #reports: ((Report & { passes: number }) | undefined)[] = [];
  #isWorking = false;
  readonly #graph: Graph;
  readonly #comment = make("p");
  /** The comment changes as the analysis deepens, but is spoken once for each position. */
  readonly #spoken = make("p", { class: "unseen", "aria-live": "polite" });
  readonly #again = make(
    "button",
    { type: "button", class: "primary", "data-action": "try-again" },
    "Try it again from here",
  );
  readonly #heading = make("p", { class: "quiet" });
  readonly #mistakes = buttonList({ class: "mistakes", "aria-label": "Moves that lost most" });

  constructor(
    private readonly page: HTMLElement,
    private readonly context: PanelContext,
  ) {
    this.#line = context.board.line();
    this.#graph = new Graph((played) => context.board.seek(played));
    const worst = make("div", { class: "worst" }, this.#heading, this.#mistakes);
    page.append(
      this.#graph.element,
      worst,
      make("div", { class: "comment" }, this.#comment, this.#again),
      this.#spoken,
    );
  }

  update(): void {
    const [former, line] = [this.#line, this.context.board.line()];
    this.#line = line;
    this.#reports = this.#reports.slice(0, sharedPositions(former, line));
    say(this.#spoken, "");
    this.#show();
    if (this.#isWorking) return;
    this.#analyse().catch((error) => this.#work.signal.aborted || this.context.fail(error));
  }

  close(): void {
    this.#work.abort();
    this.page.toggleAttribute("data-busy", false);
  }

  /** The position that has had the fewest passes, unless all are done. */
  #next(): { played: number; pass: number } | undefined {
    for (const pass of PASSES_MILLIS.keys()) {
      for (let played = 0; played <= this.#line.steps.length; played++) {
        if ((this.#reports[played]?.passes ?? 0) === pass) return { played, pass };
      }
    }
    return undefined;
  }

  async #analyse(): Promise<void> {
    const { signal } = this.#work;
    this.#isWorking = true;
    for (let next = this.#next(); next; next = this.#next()) {
      const [line, { played, pass }] = [this.#line, next];
      const [request, millis] = [{ record: line.record, played }, PASSES_MILLIS[pass] ?? 0];
      const report = await this.context.consult<Report>(
        line,
        { call: "analyse", request, millis },
        signal,
      );
      signal.throwIfAborted();
      if (played >= sharedPositions(line, this.#line)) continue;
      const isProven = report.moves.every(({ exact }) => exact);
      this.#reports[played] = { ...report, passes: isProven ? PASSES_MILLIS.length : pass + 1 };
      this.#show();
    }
    this.#isWorking = false;
  }

  #show(): void {
    const [line, isDone] = [this.#line, !this.#next()];
    const mistakes = worstMoves(line.steps, this.#reports);
    const verdict = judge(line.played, line.steps[line.played], this.#reports[line.played]);
    this.page.toggleAttribute("data-busy", !isDone);
    this.#graph.show(
      line,
      advantages(line.steps, this.#reports),
      mistakes.map(({ index }) => index + 1),
    );
    say(
      this.#heading,
      mistakes.length ? "Lost most:" : isDone ? "No move lost much." : "Looking for mistakes…",
    );
    refill(
      this.#mistakes,
      mistakes.map((mistake) => this.#item(mistake)),
    );
    say(this.#comment, this.#commentOn(verdict));
    if (verdict && !this.#spoken.textContent) say(this.#spoken, this.#commentOn(verdict));
    this.#again.setAttribute("aria-disabled", String(line.played === line.steps.length));
    showBadges(this.context.root, verdict ? [...new Set([verdict.best, verdict.played])] : []);
  }

  #item({ index, step, played, best }: Verdict): HTMLElement {
    const name = `${index + 1}. ${step.text}`;
    const attributes = {
      "data-key": index,
      "aria-current": index === this.#line.played,
      "aria-label": `${name} by ${this.#mover(step)}, ${played.text}. Better was ${best.move}, ${best.text}.`,
    };
    return make(
      "li",
      {},
      button(attributes, () => this.context.board.seek(index), name),
    );
  }

  #commentOn(verdict: Verdict | undefined): string {
    const { steps, played: count } = this.#line;
    const step = steps[count];
    if (!step)
      return count
        ? "Choose a move to see what was best there."
        : "There is no move to review yet.";
    const fact = `Next, ${this.#mover(step)} played ${step.text}`;
    if (!verdict) return `${fact}.`;
    const { played, best } = verdict;
    if (played.text === best.text) return `${fact} (${played.text}). No move was better.`;
    return `${fact} (${played.text}). ${isMistake(verdict) ? "Better" : "A little better"} was ${best.move} (${best.text}).`;
  }

  #mover(step: Step): string {
    return this.#line.sides[step.side === "first" ? 0 : 1];
  }
}

/** How many positions two games have in common, from their start. */
function sharedPositions(one: Line, other: Line): number {
  const setup = ({ record }: Line): string => record.slice(0, record.lastIndexOf("moves="));
  if (setup(one) !== setup(other)) return 0;
  const parting = one.steps.findIndex((step, index) => step.text !== other.steps[index]?.text);
  return 1 + (parting < 0 ? one.steps.length : parting);
}
