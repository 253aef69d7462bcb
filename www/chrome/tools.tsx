// A game's own buttons, such as a keypad.

import type { VNode } from "preact";
import type { Tool } from "../common/generated";
import { say, words } from "../common/words";
import { colour, flag, Pressable, type Props } from "./controls";
import { Icon } from "./icons";

/** As many tools as fit one above another, beside the board in an applet's slot. */
const TOOLS_IN_A_COLUMN = 8;

const rowsOf = (tools: Tool[]): number[] => [...new Set(tools.map(({ row }) => row))];

/** Tells the style sheet how much room the tools need. */
export function toolLayout(tools: Tool[]): Record<string, number> {
  return {
    "--tool-rows": rowsOf(tools).length,
    "--tool-columns": Math.ceil(tools.length / TOOLS_IN_A_COLUMN),
  };
}

export function Tools({ view: { tools }, dispatch, isDark }: Props): VNode {
  const button = ({ name, text, label, icon, inks, isOn, isEnabled }: Tool): VNode => (
    <Pressable
      class="tool"
      part="button tool"
      data-tool={name}
      data-icon={flag(icon)}
      data-peg={flag(inks)}
      data-word={flag(text.id !== "verbatim")}
      title={words(label)}
      aria-label={words(label)}
      aria-pressed={isOn ?? undefined}
      style={
        inks ? { "--face": colour(inks[0], isDark), "--on-face": colour(inks[1], isDark) } : {}
      }
      isEnabled={isEnabled}
      press={() => dispatch({ tool: name })}
    >
      <Icon path={icon ?? undefined} />
      <span>{words(text)}</span>
    </Pressable>
  );
  return (
    <div class="tools" part="tools" role="group" aria-label={say("tools-label")} hidden={!tools[0]}>
      {rowsOf(tools).map((row) => (
        <div key={row} class="tool-row">
          {tools.filter((tool) => tool.row === row).map(button)}
        </div>
      ))}
    </div>
  );
}
