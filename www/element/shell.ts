// What the element shows before the wasm runs, or if it cannot: a space of the right size, and messages.

import styles from "./styles/index.css";

let sheet: CSSStyleSheet | undefined;

export class Shell {
  readonly root: HTMLElement;
  readonly #banner: HTMLElement;
  readonly #message: HTMLElement;
  #ownStyles: HTMLElement | undefined;

  constructor(element: HTMLElement) {
    const shadow = element.attachShadow({ mode: "open" });
    this.root = add(shadow, "div", "root");
    // Until the engine has read the attributes, the placeholder follows the system.
    if (matchMedia("(prefers-color-scheme: dark)").matches) this.root.dataset.scheme = "dark";
    add(this.root, "div", "sizer");
    const layer = add(this.root, "div", "layer");
    this.#banner = add(layer, "div", "banner");
    this.#banner.setAttribute("part", "message");
    this.#banner.hidden = true;
    this.#message = add(this.#banner, "p", "");
    this.#message.setAttribute("role", "alert");
    const dismiss = add(this.#banner, "button", "");
    dismiss.textContent = "Dismiss";
    dismiss.onclick = () => {
      this.root
        .querySelector<HTMLElement>('[data-cell][tabindex="0"]')
        ?.focus({ preventScroll: true });
      this.hideMessage();
    };
    const card = add(add(layer, "div", "fit"), "div", "card");
    card.setAttribute("part", "card");
    card.setAttribute("role", "group");
    card.lang = "en";
  }

  /** Unlike a style element, an adopted sheet is allowed under any Content-Security-Policy. */
  adoptStyles(): void {
    try {
      if (!sheet) {
        sheet = new CSSStyleSheet();
        sheet.replaceSync(styles);
      }
      // A board that is only being moved has it already, and perhaps an open panel's too.
      const shadow = this.root.parentNode as ShadowRoot;
      if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets = [sheet];
    } catch {
      // A browser too old for this is about to be told so; another document needs its own copy.
      this.#ownStyles ??= Object.assign(add(this.root, "style", ""), { textContent: styles });
    }
  }

  get message(): string {
    return this.#message.textContent ?? "";
  }

  showMessage(text: string): void {
    this.#banner.hidden = false;
    this.#message.textContent = text;
  }

  hideMessage(): void {
    this.#banner.hidden = true;
    this.#message.textContent = "";
  }
}

function add(parent: ParentNode, tag: string, className: string): HTMLElement {
  const child = document.createElement(tag);
  child.className = className;
  parent.append(child);
  return child;
}
