// Words a message from the catalogue in locales/. No sentence is written anywhere else.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import type { Message } from "./generated";

/** Filled in by scripts/bundle. Each part that loads later brings its own. */
declare const MESSAGES: string;

type Arguments = Record<string, string | number | boolean>;

export const LANGUAGE = "en";

const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
/** Each message is parsed when it is first said, since a board says few of them as it starts. */
const unparsed = new Map<string, string>();
addMessages(MESSAGES);

/** A message begins with its id, and all of its other lines are indented. */
export function addMessages(fluent: string): void {
  for (const entry of fluent.split(/\n(?=\w)/))
    unparsed.set(entry.slice(0, entry.indexOf(" ")), entry);
}

/** Bare digits, as in a move and on the command line. The catalogue groups them with NUMBER(). */
class Digits extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

export function say(id: string, given: Arguments = {}): string {
  const values: Record<string, string | Digits> = {};
  for (const [name, value] of Object.entries(given)) {
    if (typeof value === "boolean") values[name] = value ? "yes" : "no";
    else values[name] = typeof value === "number" ? new Digits(value) : value;
  }
  if (!bundle.hasMessage(id)) bundle.addResource(new FluentResource(unparsed.get(id) ?? ""));
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values, []);
}

/** Says a message that came from the engine. */
export function words(message: Message): string {
  return say(message.id, argumentsOf(message));
}

function argumentsOf({ args }: Message): Arguments {
  const given: Arguments = {};
  for (const [name, value] of args)
    given[name] =
      "message" in value ? words(value.message) : "text" in value ? value.text : value.number;
  return given;
}

/** An error in words, which also tells code what it needs to know. */
export class Refusal extends Error {
  /** The attribute at fault, if one is. */
  readonly setting: string | undefined;

  constructor(id: string, given: Arguments = {}) {
    super(say(id, given));
    this.setting = given.setting?.toString();
  }
}

/** The engine throws a message where it refuses, and an `Error` where it crashes. */
export function toError(thrown: Message | Error): Error {
  return "id" in thrown ? new Refusal(thrown.id, argumentsOf(thrown)) : thrown;
}
