// A game with no server. A link holds the whole game, and says which side its reader plays.

import type { Side } from "../element/types";
import { fragment, linkTo } from "./address";
import type { Panel } from "./panel";
import type { Encounter, Venue } from "./venue";

export class ByLink implements Encounter {
  /** The game as it came, to which an unsent move can be taken back. */
  readonly #received: string;

  /** `text` is a side, a dot, and a bookmark. */
  static open(venue: Venue, panel: Panel, text: string, leave: () => void): ByLink {
    const [, side, bookmark = ""] = text.match(/^(first|second)\.(.*)/) ?? [];
    if (!side) throw new Error("It is damaged or cut short.");
    // First, so that the game in the link is not saved over the one that was here.
    venue.board.goOnline(undefined, []);
    venue.board.follow(bookmark, false, true);
    return new ByLink(venue, panel, side as Side, leave);
  }

  constructor(
    private readonly venue: Venue,
    private readonly panel: Panel,
    private readonly side: Side,
    private readonly leave: () => void,
  ) {
    this.#received = venue.board.record();
    venue.board.goOnline(side, side === "first" ? ["You", "Opponent"] : ["Opponent", "You"]);
    this.changed();
  }

  async link(): Promise<string> {
    return this.#link();
  }

  #link(): string {
    const bookmark = this.venue.link().replace(/^[^#]*#[^=]*=/, "");
    const theirs = this.side === "first" ? "second" : "first";
    return linkTo(fragment(this.venue, "turn", `${theirs}.${bookmark}`));
  }

  changed(): void {
    const { toMove } = this.venue.board.state();
    const isOurTurn = toMove === this.side;
    const hasMoved = this.venue.board.record() !== this.#received;
    const news = isOurTurn
      ? "You are playing by link. Make your move, then send the link that appears here."
      : toMove
        ? "Send this link to your opponent, who moves and sends one back."
        : "The game is over. This link shows the result.";
    this.panel.show({ news, link: isOurTurn ? undefined : this.#link(), answers: [] });
    if (hasMoved && !isOurTurn) this.venue.board.showOnline();
  }

  ask(wish: "takeback" | "rematch"): void {
    if (wish === "rematch") {
      this.leave();
      this.venue.board.newGame();
    } else if (this.venue.board.record() === this.#received) {
      this.venue.report("Only a move that you have yet to send can be taken back.", false);
    } else {
      this.venue.board.follow(this.#received, false, false);
    }
  }

  suspend(): void {}

  resume(): void {
    this.changed();
  }
}
