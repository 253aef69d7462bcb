import type { HTMLAttributes, VNode } from "preact";
import { onKeys } from "../chrome/controls";

/** A list of buttons that is one stop for Tab, and that the arrows move through. */
export function ButtonList(attributes: HTMLAttributes<HTMLOListElement>): VNode {
  let buttons: HTMLElement[] = [];
  const focused = (): number => buttons.findIndex((button) => button.matches(":focus"));
  const stopAt = (wanted: number): HTMLElement | undefined => {
    const stop = buttons[Math.max(0, Math.min(buttons.length - 1, wanted))];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
    return stop;
  };
  const move = (by: number) => () => stopAt(focused() + by)?.focus();
  const keys = onKeys({
    ArrowLeft: move(-1),
    ArrowUp: move(-1),
    ArrowRight: move(1),
    ArrowDown: move(1),
    Home: move(-Infinity),
    End: move(Infinity),
  });
  const rendered = (list: HTMLElement | null): void => {
    buttons = [...(list?.querySelectorAll("button") ?? [])];
    stopAt(focused());
  };
  return <ol {...attributes} ref={rendered} onKeyDown={keys} />;
}
