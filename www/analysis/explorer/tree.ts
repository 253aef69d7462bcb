// Draws the part of the tree that the search has in hand: the line that it is on, and every move
// at each node of that line. A row scrolls sideways, so width is no trouble.

import { button, draw, make } from "../../element/dom";
import { isMaximising, type TreeNode, type Walk } from "./walk";
import { mover, number, type Setting, worth } from "./words";

const BOARD_PIXELS = 60;

type Sketch = (canvas: HTMLCanvasElement, moves: string[]) => void;

interface Row {
  /** Undefined in the root's own row. */
  parent: TreeNode | undefined;
  element: HTMLElement;
  caption: HTMLElement;
  edges: SVGElement;
  strip: HTMLElement;
  buttons: Map<TreeNode, HTMLElement>;
}

export class Tree {
  readonly element = make("div", {
    class: "tree",
    role: "group",
    "aria-label": "Search tree. Left and right change move; down and up change depth.",
  });
  #rows: Row[] = [];
  readonly #resizes = new ResizeObserver(() => this.#connect());

  constructor(
    private readonly sketch: Sketch,
    private readonly choose: (node: TreeNode) => void,
  ) {
    this.#resizes.observe(this.element);
  }

  clear(): void {
    if (this.element.matches(":focus-within")) this.element.closest<HTMLElement>(".panel")?.focus();
    this.element.replaceChildren();
    this.#rows = [];
  }

  close(): void {
    this.#resizes.disconnect();
  }

  show(walk: Walk, setting: Setting): void {
    const hadFocus = this.element.matches(":focus-within");
    const trail = walk.trail();
    const parents = [undefined, ...trail.filter(({ children }) => children)];
    const kept = this.#rows.filter(
      (row, level) => level < parents.length && row.parent === parents[level],
    );
    for (const row of this.#rows.slice(kept.length)) row.element.remove();
    this.#rows = parents.map((parent, level) => kept[level] ?? this.#addRow(parent, walk.root));

    for (const [level, row] of this.#rows.entries()) {
      describeRow(row, walk, setting);
      const onTrail = row.buttons.get(trail[level] as TreeNode);
      if (onTrail)
        row.strip.scrollLeft =
          onTrail.offsetLeft + (onTrail.offsetWidth - row.strip.clientWidth) / 2;
    }
    // `scrollIntoView` would scroll the page too.
    this.element.scrollTop = this.element.scrollHeight;
    if (hadFocus)
      this.#rows[trail.length - 1]?.buttons.get(walk.node)?.focus({ preventScroll: true });
    this.#connect();
  }

  #addRow(parent: TreeNode | undefined, root: TreeNode): Row {
    const [caption, edges] = [
      make("p", { class: "caption" }),
      draw("svg", { "aria-hidden": true }),
    ];
    const strip = make("div", { class: "strip", tabindex: -1 });
    const element = make("div", { class: "level" }, ...(parent ? [edges, caption] : []), strip);
    this.element.append(element);
    const buttons = new Map<TreeNode, HTMLElement>();
    for (const node of parent?.children ?? [root]) {
      const canvas = make("canvas", { width: Math.round(BOARD_PIXELS * devicePixelRatio) });
      const label = make("span", {}, make("span", {}, node.move || "now"), make("b"));
      const made = button({ class: "node" }, () => this.choose(node), canvas, label);
      buttons.set(node, strip.appendChild(made));
      this.sketch(canvas, node.path);
    }
    strip.onscroll = () => this.#connect();
    return { parent, element, caption, edges, strip, buttons };
  }

  /** Draws a line from each parent to those of its children that are in view. */
  #connect(): void {
    const middle = (row: Row, node: HTMLElement): number =>
      node.offsetLeft + node.offsetWidth / 2 - row.strip.scrollLeft;
    for (const [level, row] of this.#rows.entries()) {
      const above = this.#rows[level - 1];
      const parent = row.parent && above?.buttons.get(row.parent);
      if (!above || !parent) continue;
      const [from, width, height] = [
        middle(above, parent),
        row.strip.clientWidth,
        row.edges.clientHeight,
      ];
      const inView = [...row.buttons.values()].filter(
        (node) => middle(row, node) > -width / 4 && middle(row, node) < 1.25 * width,
      );
      const edge = (node: HTMLElement): SVGElement => {
        const to = middle(row, node);
        const d = `M${from} 0C${from} ${0.7 * height} ${to} ${0.3 * height} ${to} ${height}`;
        return draw("path", { d, "data-state": node.dataset.state ?? "" });
      };
      row.edges.replaceChildren(...inView.map(edge));
    }
  }
}

function describeRow({ parent, caption, buttons }: Row, walk: Walk, setting: Setting): void {
  const trail = walk.trail();
  const rootIfFinished = walk.node === walk.root && walk.isFinished ? [walk.root] : [];
  const finished = parent ? walk.finishedChildren(parent) : rootIfFinished;
  const cut = parent ? walk.cutChildren(parent) : [];
  if (parent) {
    const { alpha, beta } = walk.windowAt(parent);
    const window = setting.prunes ? [`α ${number(alpha)}`, `β ${number(beta)}`] : [];
    const aim = `${mover(parent, setting)} takes the ${isMaximising(parent) ? "highest" : "lowest"}`;
    caption.replaceChildren(
      make("span", {}, aim),
      make("span", { class: "window" }, window.join(", ")),
    );
  }
  const tabStop = trail.find((node) => buttons.has(node)) ?? parent?.children?.[0];
  for (const [node, element] of buttons) {
    const [isOnTrail, isFinished, isCut] = [trail, finished, cut].map((nodes) =>
      nodes.includes(node),
    );
    const words = isFinished
      ? `worth ${worth(node).words}`
      : isCut
        ? "cut"
        : isOnTrail
          ? "being searched"
          : "not tried yet";
    element.dataset.state = isOnTrail ? "trail" : isFinished ? "finished" : isCut ? "cut" : "ahead";
    element.tabIndex = node === tabStop ? 0 : -1;
    element.setAttribute("aria-current", String(node === walk.node));
    element.setAttribute(
      "aria-label",
      `${node.move || "now"}, depth ${node.path.length}, ${words}`,
    );
    (element.querySelector("b") as HTMLElement).textContent = isFinished
      ? worth(node).sign
      : isCut
        ? "cut"
        : "";
  }
}
