import type { Bindings, Glue, Reply, Request } from "./engine";

export interface Question {
  request: Request;
  millis: number;
}

export type Answer = { reply: Reply } | { error: string };

/** The worker's whole program. It is started from its text, so it may use nothing outside itself. */
export function serve(glue: Glue): void {
  const bindings: Bindings = glue();
  // The first message is the compiled module, and each later one a question.
  self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    bindings.initSync({ module });
    self.onmessage = ({ data }: MessageEvent<Question>) => {
      let answer: Answer;
      try {
        answer = { reply: bindings.think(data.request, data.millis) };
      } catch (error) {
        answer = { error: (error as Error).message };
      }
      self.postMessage(answer);
    };
  };
}
