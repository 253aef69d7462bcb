// One board's thinking, by the strongest means that can be had.

import type { Engine, Line, Reply, Request } from "./engine";
import { loadData, loadStrong } from "./loader";
import type { Question } from "./worker";
import { ask, hasWorker } from "./worker-pool";

const MOVE_MILLIS = 1400;
/** On a slow network the computer plays on without a file, and uses it once it has come. */
const DOWNLOAD_MILLIS = 10_000;

export class Thinking {
  #hasWarned = false;

  constructor(
    private readonly engine: Engine,
    private readonly notify: (notice: string) => void,
  ) {}

  async think(request: Request, signal: AbortSignal): Promise<Reply> {
    const { needs } = request;
    if (!needs.worker && !hasWorker(this.engine))
      return this.engine.bindings.think(request, MOVE_MILLIS);
    const [strong, data] = await Promise.all([
      needs.strong ? this.#optional(loadStrong()) : undefined,
      needs.data ? this.#optional(loadData(needs.data)) : undefined,
    ]);
    const question: Question = { call: "think", request, millis: MOVE_MILLIS };
    return ask(strong ?? this.engine, { ...question, data: strong && data }, signal);
  }

  /** For what only the second wasm can do. */
  async consult<Found>(line: Line, question: Question, signal: AbortSignal): Promise<Found> {
    const wantsData = line.hasData && question.call === "analyse";
    const [strong, data] = await Promise.all([
      loadStrong(),
      wantsData ? this.#optional(loadData(line.game)) : undefined,
    ]);
    return ask(strong, { ...question, data }, signal);
  }

  async #optional<Part>(loading: Promise<Part>): Promise<Part | undefined> {
    try {
      return await within(DOWNLOAD_MILLIS, loading, "Part of Boardlet is still loading.");
    } catch (error) {
      if (!this.#hasWarned)
        this.notify(`${(error as Error).message} The computer is weaker without it.`);
      this.#hasWarned = true;
      return undefined;
    }
  }
}

export function within<Value>(
  millis: number,
  work: Promise<Value>,
  complaint: string,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(complaint)), millis);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
