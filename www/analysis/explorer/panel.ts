// The search explorer: its controls, and the comparison of the three searches.

import { button, draw, make, onKeys, say } from "../../element/dom";
import type { Line } from "../../element/engine";
import type { PanelContext, TeachingPanel } from "../../element/teaching-types";
import { Tree } from "./tree";
import { type Branch, countNodes, type Method, type Search, visited, Walk } from "./walk";
import { narrate, type Setting } from "./words";

const METHODS: Record<Method, string> = {
  Minimax: "Minimax",
  AlphaBeta: "Alpha-beta",
  OrderedAlphaBeta: "Alpha-beta, ordered",
};
const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SEARCH_MILLIS = 4000;

type Move = (walk: Walk) => Promise<void>;

const STEPS: [label: string, icon: string, move: Move][] = [
  ["Start", "M17 6l-6 6 6 6M7 6v12", (walk) => walk.goTo(walk.root, false)],
  ["Back", "M15 6l-6 6 6 6", (walk) => walk.back()],
  ["Next", "M9 6l6 6-6 6", (walk) => walk.forwards()],
  ["Skip", "M4 15a8 8 0 0 1 15-3m1-5v6h-6M12 18h.01", (walk) => walk.skip()],
  ["Finish", "M7 6l6 6-6 6M17 6v12", (walk) => walk.goTo(walk.root, true)],
];

class TooLarge extends Error {}

export class ExplorerPanel implements TeachingPanel {
  #work = new AbortController();
  /** Steps wait for the search, so each is queued behind the last. */
  #queue: Promise<{ walk: Walk; setting: Setting } | undefined> = Promise.resolve(undefined);
  readonly #method = select(Object.entries(METHODS), "AlphaBeta");
  readonly #depth = select(
    DEPTHS.map((depth) => [`${depth}`, `${depth}`]),
    "2",
  );
  readonly #narration = make("p", { class: "narration", "aria-live": "polite" });
  readonly #progress = make("p", { class: "quiet progress" });
  readonly #counts = make("ul", {
    class: "counts",
    "aria-label": "Positions visited by each search",
  });
  readonly #tree: Tree;

  constructor(
    page: HTMLElement,
    private readonly context: PanelContext,
  ) {
    this.#tree = new Tree(
      (canvas, moves) =>
        context.board.sketch(canvas, moves, context.root.dataset.scheme === "dark"),
      // The search never comes to a move that is cut, so that leads to where it was cut.
      (node) =>
        this.#step((walk) => walk.goTo(node.visit ? node : visited(node.parent).at(-1), true)),
    );
    const step = (move: Move) => () => this.#step(move);
    onKeys(this.#tree.element, {
      ArrowLeft: step((walk) => walk.goTo(walk.sibling(-1), true)),
      ArrowRight: step((walk) => walk.goTo(walk.sibling(1), true)),
      ArrowDown: step((walk) => walk.goTo(visited(walk.node)[0], true)),
      ArrowUp: step((walk) => walk.goTo(walk.node.parent, true)),
      Home: step((walk) => walk.goTo(visited(walk.node.parent)[0], true)),
      End: step((walk) => walk.goTo(visited(walk.node.parent).at(-1), true)),
    });
    const buttons = STEPS.map(([label, d, move]) =>
      button(
        {},
        step(move),
        draw("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, draw("path", { d })),
        label,
      ),
    );
    this.#method.onchange = this.#depth.onchange = () => this.update();
    page.append(
      make(
        "div",
        { class: "choices" },
        make("label", {}, "Search", this.#method),
        make("label", {}, "Depth", this.#depth),
      ),
      this.#tree.element,
      this.#narration,
      make(
        "div",
        { class: "walk", role: "group", "aria-label": "Step through the search" },
        ...buttons,
      ),
      this.#progress,
      this.#counts,
    );
  }

  update(): void {
    this.#work.abort();
    this.#work = new AbortController();
    const [line, { signal }] = [this.context.board.line(), this.#work];
    this.#tree.clear();
    this.#counts.replaceChildren();
    say(this.#progress, "");
    say(
      this.#narration,
      line.toMove ? "Searching…" : "The game is over. Go back to search a position.",
    );
    this.#queue = Promise.resolve(undefined);
    if (!line.toMove) return;

    const [method, depth] = [this.#method.value as Method, Number(this.#depth.value)];
    const [first, second] = line.sides;
    const sides: Setting["sides"] = line.toMove === "first" ? [first, second] : [second, first];
    const setting = { sides, depth, prunes: method !== "Minimax" };
    this.#queue = Walk.begin(this.#search(line, method, depth, signal)).then((walk) => ({
      walk,
      setting,
    }));
    this.#step(async () => {});
    this.#compare(line, depth, signal).catch((error) => this.#fail(error, signal));
  }

  close(): void {
    this.#work.abort();
    this.#tree.close();
  }

  #search(line: Line, method: Method, depth: number, signal: AbortSignal): Search {
    return async (path, window) => {
      const place = { record: line.record, played: line.played };
      const request = { ...place, method, path, window, depth: depth - path.length };
      const question = { call: "explore", request, millis: SEARCH_MILLIS } as const;
      const branches = await this.context.consult<Branch[] | null>(line, question, signal);
      signal.throwIfAborted();
      if (!branches) throw new TooLarge();
      return branches;
    };
  }

  #step(move: Move): void {
    const { signal } = this.#work;
    const stepped = this.#queue.then(async (state) => {
      if (!state) return undefined;
      const { walk, setting } = state;
      await move(walk);
      signal.throwIfAborted();
      this.#tree.show(walk, setting);
      say(this.#narration, narrate(walk, setting));
      const [soFar, all] = [walk.visitedSoFar(), walk.root.visit?.nodes ?? 0].map(digits);
      say(
        this.#progress,
        `${soFar} of ${all} positions visited. A win counts 100 more than the material.`,
      );
      return state;
    });
    this.#queue = stepped.catch((error) => void this.#fail(error, signal));
  }

  #fail(error: Error, signal: AbortSignal): void {
    if (signal.aborted) return;
    if (error instanceof TooLarge)
      say(this.#narration, "This search takes too long. Choose a smaller depth, or prune.");
    else this.context.fail(error);
  }

  /** The cheapest goes first. */
  async #compare(line: Line, depth: number, signal: AbortSignal): Promise<void> {
    const methods = Object.keys(METHODS) as Method[];
    const found = new Map<Method, number>();
    const show = (): void => {
      const most = Math.max(...[...found.values()].filter(Number.isFinite), 1);
      this.#counts.replaceChildren(
        ...methods.map((method) => countRow(method, found.get(method), most)),
      );
    };
    for (const method of [...methods].reverse()) {
      show();
      const counted = this.#search(line, method, depth, signal)([], null);
      found.set(method, await counted.then((branches) => 1 + countNodes(branches), tooMany));
    }
    show();
  }
}

function tooMany(error: Error): number {
  if (error instanceof TooLarge) return Infinity;
  throw error;
}

function digits(number: number): string {
  return number.toLocaleString("en");
}

function countRow(method: Method, nodes: number | undefined, most: number): HTMLElement {
  const bar = make("span", { class: "bar" });
  bar.style.setProperty("--share", String(Math.min(1, (nodes ?? 0) / most)));
  const figure = nodes === undefined ? "…" : nodes === Infinity ? "too many" : digits(nodes);
  return make(
    "li",
    {},
    make("span", {}, `${METHODS[method]} `),
    bar,
    make("b", { class: "figure" }, figure),
  );
}

function select(choices: string[][], chosen: string): HTMLSelectElement {
  const options = choices.map(
    ([value, words]) => new Option(words, value, false, value === chosen),
  );
  return make("select", {}, ...options);
}
