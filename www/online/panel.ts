// The Online panel: news, the link, an offer to answer, and a name.

import { button, make, say } from "../element/dom";
import type { OnlineContext } from "../element/online-types";
import { savedName, saveName } from "./keeping";

const COPIED_MILLIS = 1500;

export interface Content {
  news: string;
  link: string | undefined;
  answers: [label: string, press: () => void][];
  rename?: ((name: string) => void) | undefined;
}

export class Panel {
  readonly #news = make("p", { class: "news" });
  /** Outside the panel, so that it is spoken while that is closed. */
  readonly #spoken = make("p", { class: "unseen", "aria-live": "polite" });
  readonly #link = make("input", { readonly: "", "aria-label": "Link to send" });
  readonly #copy = button({ class: "primary" }, () => this.#copyLink(), "Copy");
  readonly #linkRow = make("div", { class: "line" }, this.#link, this.#copy);
  readonly #answers = make("div", { class: "line offer" });
  readonly #name = make("input", {
    maxlength: 24,
    placeholder: "Your name",
    "aria-label": "Your name",
  });
  readonly #lastRow: HTMLElement;

  constructor(
    private readonly context: OnlineContext,
    leave: () => void,
  ) {
    this.#lastRow = make(
      "div",
      { class: "line" },
      this.#name,
      button({ class: "plain" }, leave, "Leave"),
    );
    this.#name.value = savedName();
    this.#link.onfocus = () => this.#link.select();
  }

  show({ news, link, answers, rename }: Content): void {
    const page = this.context.root.querySelector('[data-page="online"]');
    if (page && !page.contains(this.#news)) {
      page.append(this.#news, this.#linkRow, this.#answers, this.#lastRow);
      page.closest(".card")?.append(this.#spoken);
    }
    say(this.#news, news);
    say(this.#spoken, news);
    const hadFocus = page?.matches(":focus-within");
    if (this.#link.value !== (link ?? "")) this.#link.value = link ?? "";
    if (this.#answers.textContent !== answers.map(([label]) => label).join(""))
      this.#answers.replaceChildren(...answers.map(() => make("button", { type: "button" })));
    for (const [index, [label, press]] of answers.entries()) {
      const className = index === 0 && answers.length > 1 ? "primary" : "plain";
      Object.assign(this.#answers.children[index] ?? {}, {
        textContent: label,
        onclick: press,
        className,
      });
    }
    [this.#linkRow.hidden, this.#answers.hidden, this.#name.hidden] = [
      !link,
      answers.length === 0,
      !rename,
    ];
    this.#name.onchange = () => {
      saveName(this.#name.value);
      rename?.(this.#name.value);
    };
    if (hadFocus && !page?.querySelector(":focus:not([hidden] *)"))
      page?.closest<HTMLElement>(".panel")?.focus({ preventScroll: true });
  }

  /** The older way works in frames and over plain http, where the clipboard's own is refused. */
  async #copyLink(): Promise<void> {
    this.#link.select();
    const isCopied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(this.#link.value).then(
        () => true,
        () => false,
      ));
    if (!isCopied) return this.#link.focus();
    this.#copy.focus();
    say(this.#copy, "Copied");
    say(this.#spoken, "The link is copied.");
    setTimeout(() => say(this.#copy, "Copy"), COPIED_MILLIS);
  }
}
