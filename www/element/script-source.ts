// The engine as a classic script, which needs no CORS header, no MIME type and no server at all.

import type { Payload } from "./engine";
import type { Source } from "./loader";

type EngineScript = HTMLScriptElement & { payload?: Payload };

/** Must be called as boardlet.js first runs: only then is it the current script. A module never is. */
export function scriptSource(): Source {
  const own =
    (document.currentScript as HTMLScriptElement | null) ??
    document.querySelector<HTMLScriptElement>('script[src*="boardlet.js"]');
  const beside = (file: string): string => new URL(file, own?.src || document.baseURI).href;
  const inline = document.querySelector<EngineScript>("script[data-boardlet-engine]")?.payload;
  if (inline) return { payload: async () => inline };
  return {
    payload: () => load(beside("boardlet-engine.js"), own?.nonce ?? ""),
    workerFile: own?.src ? beside("boardlet-worker.js") : undefined,
  };
}

function load(address: string, nonce: string): Promise<Payload> {
  const script: EngineScript = Object.assign(document.createElement("script"), {
    src: address,
    nonce,
  });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.payload) resolve(script.payload);
      else
        reject(
          new Error(`Boardlet could not load ${address}. That file must be beside boardlet.js.`),
        );
    };
    document.head.append(script);
  });
}
