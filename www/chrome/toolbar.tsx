// The row of buttons below the board.

import type { VNode } from "preact";
import { say, words } from "../common/words";
import { commanding, flag, Pressable, type Props } from "./controls";
import { ICONS, Icon } from "./icons";

export function Toolbar({ view, dispatch }: Props): VNode {
  return (
    <div class="toolbar" part="toolbar" role="group" aria-label={say("toolbar-label")}>
      {view.toolbar.map((button) => (
        <Pressable
          // Pause becomes Resume under the person's finger, and must keep the focus.
          key={button.command === "resume" ? "pause" : button.command}
          part="button"
          aria-label={button.label ? words(button.label) : undefined}
          {...commanding(button, dispatch)}
        >
          <Icon path={ICONS[button.icon ?? button.command]} />
          {words(button.text)}
        </Pressable>
      ))}
      {view.panelButtons.map(({ panel, text, isOpen, isEssential }) => (
        <Pressable
          key={panel}
          part="button"
          data-panel={panel}
          data-optional={flag(!isEssential)}
          aria-controls="panel"
          aria-expanded={isOpen}
          press={() => dispatch({ togglePanel: panel })}
        >
          <Icon path={ICONS[panel]} />
          {words(text)}
        </Pressable>
      ))}
    </div>
  );
}
