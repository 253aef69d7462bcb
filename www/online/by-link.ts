// A game with no server. A link holds the whole game, and says which side its reader plays.

import type { OnlineContext, OnlineGame } from "../element/online-types";
import type { Side } from "../element/types";
import { fragment, linkTo } from "./address";
import type { Panel } from "./panel";

export class ByLink implements OnlineGame {
  /** The game as it came, to which an unsent move can be taken back. */
  readonly #received: string;

  /** `text` is a side, a dot, and a bookmark. */
  static open(context: OnlineContext, panel: Panel, text: string, leave: () => void): ByLink {
    const [, side, bookmark = ""] = text.match(/^(first|second)\.(.*)/) ?? [];
    if (!side) throw new Error("It is damaged or cut short.");
    // First, so that the game in the link is not saved over the one that was here.
    context.board.goOnline(undefined, []);
    context.board.follow(bookmark, false, true);
    return new ByLink(context, panel, side as Side, leave);
  }

  constructor(
    private readonly context: OnlineContext,
    private readonly panel: Panel,
    private readonly side: Side,
    private readonly leave: () => void,
  ) {
    this.#received = context.board.record();
    context.board.goOnline(side, side === "first" ? ["You", "Opponent"] : ["Opponent", "You"]);
    this.changed();
  }

  async link(): Promise<string> {
    return this.#link();
  }

  #link(): string {
    const bookmark = this.context.link().replace(/^[^#]*#[^=]*=/, "");
    const theirs = this.side === "first" ? "second" : "first";
    return linkTo(fragment(this.context, "turn", `${theirs}.${bookmark}`));
  }

  changed(): void {
    const { toMove } = this.context.board.state();
    const isOurTurn = toMove === this.side;
    const hasMoved = this.context.board.record() !== this.#received;
    const news = isOurTurn
      ? "You are playing by link. Make your move, then send the link that appears here."
      : toMove
        ? "Send this link to your opponent, who moves and sends one back."
        : "The game is over. This link shows the result.";
    this.panel.show({ news, link: isOurTurn ? undefined : this.#link(), answers: [] });
    if (hasMoved && !isOurTurn) this.context.board.showOnline();
  }

  ask(wish: "takeback" | "rematch"): void {
    if (wish === "rematch") {
      this.leave();
      this.context.board.newGame();
    } else if (this.context.board.record() === this.#received) {
      this.context.report("Only a move that you have yet to send can be taken back.", false);
    } else {
      this.context.board.follow(this.#received, false, false);
    }
  }

  suspend(): void {}

  resume(): void {
    this.changed();
  }
}
