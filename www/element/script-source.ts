// Parts as classic scripts, which need no CORS header, no MIME type and no server at all.

import { fileOf } from "../common/files";
import { Refusal } from "../common/words";
import type { Source } from "./parts";

type PartScript = HTMLScriptElement & { payload?: unknown };

/** Must be called as boardlet.js first runs: only then is it the current script. A module never is. */
export function scriptSource(): Source {
  const own =
    (document.currentScript as HTMLScriptElement | null) ??
    document.querySelector<HTMLScriptElement>('script[src*="boardlet.js"]');
  const beside = (name: string): string => new URL(fileOf(name), own?.src || document.baseURI).href;
  return {
    load: async (name) =>
      document.querySelector<PartScript>(`script[data-boardlet-part="${name}"]`)?.payload ??
      load(beside(name), own?.nonce ?? ""),
    addressOf: (name) => (own?.src ? beside(name) : undefined),
  };
}

function load(address: string, nonce: string): Promise<unknown> {
  const script: PartScript = Object.assign(document.createElement("script"), {
    src: address,
    nonce,
  });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.payload) resolve(script.payload);
      else reject(new Refusal("part-missing", { address }));
    };
    document.head.append(script);
  });
}
