// The game's value, move by move. It is also a slider that goes to any position.

import type { Line } from "../element/engine";
import { draw, make, onKeys } from "./dom";

export class Graph {
  readonly element = make("div", {
    class: "graph",
    role: "slider",
    tabindex: 0,
    "aria-label": "Value of the game, by move",
    "aria-valuemin": 0,
  });
  #line: Line | undefined;

  constructor(seek: (played: number) => void) {
    const forwards = () => seek((this.#line?.played ?? 0) + 1);
    // A pass is undone with the move before it.
    const back = () => {
      const earlier = this.#line?.steps.slice(0, this.#line.played) ?? [];
      seek(
        Math.max(
          0,
          earlier.findLastIndex(({ forced }) => !forced),
        ),
      );
    };
    onKeys(this.element, {
      ArrowLeft: back,
      ArrowDown: back,
      ArrowRight: forwards,
      ArrowUp: forwards,
      Home: () => seek(0),
      End: () => seek(this.#line?.steps.length ?? 0),
    });
    this.element.onclick = ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      seek(Math.max(0, Math.round(((clientX - left) / width) * (this.#line?.steps.length ?? 0))));
    };
  }

  /** `values` are the first side's advantage; `marked` are positions that follow a mistake. */
  show(line: Line, values: number[], marked: number[]): void {
    this.#line = line;
    const across = (index: number): number => (100 * index) / Math.max(1, line.steps.length);
    const down = (index: number): number => 50 - 44 * (values[index] ?? 0);
    const points = values.map((_, index) => `${across(index)},${down(index)}`).join(" ");
    const mark = (name: string, index: number): HTMLElement => {
      const made = make("span", { class: name });
      made.style.left = `${across(index)}%`;
      made.style.setProperty("--down", `${down(index)}%`);
      return made;
    };
    this.element.replaceChildren(
      draw(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        draw("polygon", { points: `0,50 ${points} ${across(Math.max(0, values.length - 1))},50` }),
        draw("path", { d: "M0 50H100" }),
        draw("polyline", { points }),
      ),
      ...line.sides.map((side) => make("span", { class: "ahead" }, `${side} ahead`)),
      mark("now", line.played),
      ...marked.filter((index) => index < values.length).map((index) => mark("slip", index)),
    );
    const place = line.played ? `After move ${line.played}` : "At the start";
    this.element.setAttribute("aria-valuemax", String(line.steps.length));
    this.element.setAttribute("aria-valuenow", String(line.played));
    this.element.setAttribute("aria-valuetext", `${place}: ${standing(line, values[line.played])}`);
  }
}

function standing(line: Line, value: number | undefined): string {
  if (value === undefined) return "not analysed yet";
  const degree = ["", "a little ahead", "ahead", "ahead", "ahead"][
    Math.round(10 * Math.abs(value))
  ];
  return degree === "" ? "level" : `${line.sides[value > 0 ? 0 : 1]} is ${degree ?? "far ahead"}`;
}
