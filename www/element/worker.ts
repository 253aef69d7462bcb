import type { Bindings, Glue, Reply, Request } from "./engine";

export interface Question {
  module: WebAssembly.Module;
  request: Request;
  millis: number;
}

export type Answer = { reply: Reply } | { error: string };

/** The worker's whole program. It is started from its text, so it may use nothing outside itself. */
export function serve(glue: Glue): void {
  let started: Promise<Bindings> | undefined;
  self.onmessage = async ({ data }: MessageEvent<Question>) => {
    let answer: Answer;
    try {
      started ??= (async () => {
        const bindings = glue();
        await bindings({ module_or_path: data.module });
        return bindings;
      })();
      answer = { reply: (await started).think(data.request, data.millis) };
    } catch (error) {
      answer = { error: (error as Error).message };
    }
    self.postMessage(answer);
  };
}
