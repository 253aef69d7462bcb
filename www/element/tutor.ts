// Brings in www/analysis when one of its panels is opened, and tells it of each change.

import type { Desk, Lesson, Lessons, PanelName } from "../analysis/desk";
import { loadPart } from "./parts";

export class Tutor {
  #wanted: PanelName | undefined;
  #open: { panel: PanelName; lesson: Lesson } | undefined;

  constructor(private readonly desk: Desk) {}

  async show(panel: PanelName | undefined): Promise<void> {
    this.#wanted = panel;
    if (this.#open && this.#open.panel !== panel) {
      this.#open.lesson.close();
      this.#open = undefined;
    }
    if (this.#open || !panel) return this.#open?.lesson.update();
    try {
      const lessons = await loadPart("analysis", async (loaded: Lessons) => loaded);
      if (this.#wanted === panel) this.#open ??= { panel, lesson: lessons.open(panel, this.desk) };
    } catch (error) {
      if (this.#wanted === panel) this.desk.fail(error as Error);
    }
  }
}
