// Small conveniences. Text is only ever set as text.

type Attributes = Record<string, string | number | boolean>;
type Child = Node | string;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function draw(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function button(
  attributes: Attributes,
  press: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = make("button", { type: "button", ...attributes }, ...children);
  made.onclick = () => made.getAttribute("aria-disabled") === "true" || press();
  return made;
}

/** Writing what is already there would make a screen reader say it again. */
export function say(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

const contents = new WeakMap<HTMLElement, string>();

/** Replaces a list of buttons. The focus stays with the one of the same `data-key`, or the first. */
export function refill(list: HTMLElement, items: HTMLElement[]): void {
  // Replacing a button while it is pressed would lose the click.
  const content = items.map((item) => item.outerHTML).join("");
  if (contents.get(list) === content) return;
  contents.set(list, content);
  const focused = list.querySelector<HTMLElement>(":focus");
  list.replaceChildren(...items);
  const buttons = [...list.querySelectorAll("button")];
  const kept = buttons.find((other) => other.dataset.key === focused?.dataset.key) ?? buttons[0];
  for (const other of buttons) other.tabIndex = other === kept ? 0 : -1;
  // An emptied list hands the focus to the panel, where Escape still works.
  if (focused) (kept ?? list.closest<HTMLElement>(".panel"))?.focus({ preventScroll: true });
}

/** Runs what a key stands for, and keeps that key from the page. */
export function onKeys(element: HTMLElement, actions: Record<string, () => unknown>): void {
  element.addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
}

/** A list of buttons that is one stop for Tab, and that the arrows move through. */
export function buttonList(attributes: Attributes): HTMLElement {
  const list = make("ol", attributes);
  const move = (by: number) => () => {
    const buttons = [...list.querySelectorAll("button")];
    const from = buttons.findIndex((other) => other.matches(":focus"));
    const to = Math.max(0, Math.min(buttons.length - 1, from + by));
    for (const other of buttons) other.tabIndex = other === buttons[to] ? 0 : -1;
    buttons[to]?.focus();
  };
  onKeys(list, {
    ArrowLeft: move(-1),
    ArrowUp: move(-1),
    ArrowRight: move(1),
    ArrowDown: move(1),
    Home: move(-Infinity),
    End: move(Infinity),
  });
  return list;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
