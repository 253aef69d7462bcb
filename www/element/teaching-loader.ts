// Brings in www/analysis when one of its panels is opened, and tells it of each change.

import { loadPart } from "./parts";
import type { PanelContext, PanelName, TeachingPanel, TeachingPart } from "./teaching-types";

export class TeachingLoader {
  #wanted: PanelName | undefined;
  #open: { name: PanelName; panel: TeachingPanel } | undefined;

  constructor(private readonly context: PanelContext) {}

  async show(name: PanelName | undefined): Promise<void> {
    this.#wanted = name;
    if (this.#open && this.#open.name !== name) {
      this.#open.panel.close();
      this.#open = undefined;
    }
    if (this.#open || !name) return this.#open?.panel.update();
    try {
      const part = await loadPart("analysis", async (loaded: TeachingPart) => loaded);
      if (this.#wanted === name) this.#open ??= { name, panel: part.open(name, this.context) };
    } catch (error) {
      if (this.#wanted === name) this.context.fail(error as Error);
    }
  }
}
