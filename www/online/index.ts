// The entry of boardlet-online.js: invitations, and which kind of game they lead to.

import type { OnlineContext, OnlineGame, OnlinePlay, Wish } from "../element/online-types";
import { readAddress, writeAddress } from "./address";
import { ByLink } from "./by-link";
import { Panel } from "./panel";
import { RoomGame } from "./room";
import { findServer, serverOf } from "./server";

export function open(context: OnlineContext): OnlinePlay {
  return new Invitations(context);
}

class Invitations implements OnlinePlay {
  #game: OnlineGame | undefined;
  #inviting: Promise<string> | undefined;
  /** The invitation that was last read from the address. */
  #followed: string | undefined;
  readonly #panel: Panel;

  constructor(private readonly context: OnlineContext) {
    this.#panel = new Panel(context, () => this.#leave());
    context.element.addEventListener("boardlet-change", () => this.#game?.changed());
  }

  invite(): Promise<string> {
    this.#inviting ??= this.#invite().finally(() => {
      this.#inviting = undefined;
    });
    return this.#inviting;
  }

  async #invite(): Promise<string> {
    if (!this.#game) {
      this.context.board.hostsSide();
      const server = await findServer(this.context);
      const side = this.context.board.hostsSide();
      this.#game = server
        ? new RoomGame(this.context, this.#panel, server, { side }, (error) => this.#fail(error))
        : new ByLink(this.context, this.#panel, side, () => this.#leave());
    }
    const link = await this.#game.link();
    this.#followed = readAddress(this.context)?.value;
    this.context.board.showOnline();
    return link;
  }

  followAddress(): void {
    const invitation = readAddress(this.context);
    if (!invitation || invitation.value === this.#followed) return;
    this.#followed = invitation.value;
    this.#game?.suspend();
    this.#game = undefined;
    try {
      this.context.board.checkUngraded();
      const { kind, value } = invitation;
      this.#game =
        kind === "room"
          ? new RoomGame(
              this.context,
              this.#panel,
              serverOf(this.context),
              { room: value },
              (error) => this.#fail(error),
            )
          : ByLink.open(this.context, this.#panel, value, () => this.#leave());
    } catch (error) {
      this.#fail(new Error(`This invitation could not be opened. ${(error as Error).message}`));
    }
  }

  ask(wish: Wish): Promise<string> | undefined {
    if (wish === "invite") return this.invite();
    if (wish === "leave") this.#leave();
    else this.#game?.ask(wish);
    return undefined;
  }

  suspend(): void {
    this.#game?.suspend();
  }

  resume(): void {
    this.#game?.resume();
  }

  /** The game stays on the board, and the address keeps the invitation, to try again by. */
  #fail(error: Error): void {
    this.#end();
    // Whoever is inviting hears of it from that.
    if (!this.#inviting) this.context.report(error.message, true);
  }

  #leave(): void {
    this.#end();
    this.#followed = undefined;
    if (readAddress(this.context)) writeAddress("");
    this.context.clearReport();
  }

  #end(): void {
    this.#game?.suspend();
    this.#game = undefined;
    this.context.board.goOffline();
  }
}
