// The entry of boardlet-online.js: invitations, and which kind of game they lead to.

import { readAddress, writeAddress } from "./address";
import { ByLink } from "./by-link";
import { Panel } from "./panel";
import { RoomGame } from "./room";
import { findServer, serverOf } from "./server";
import type { Encounter, Meeting, Venue, Wish } from "./venue";

export function open(venue: Venue): Meeting {
  return new Host(venue);
}

class Host implements Meeting {
  #encounter: Encounter | undefined;
  #inviting: Promise<string> | undefined;
  /** The invitation that was last read from the address. */
  #followed: string | undefined;
  readonly #panel: Panel;

  constructor(private readonly venue: Venue) {
    this.#panel = new Panel(venue, () => this.#leave());
    venue.element.addEventListener("boardlet-change", () => this.#encounter?.changed());
  }

  invite(): Promise<string> {
    this.#inviting ??= this.#invite().finally(() => {
      this.#inviting = undefined;
    });
    return this.#inviting;
  }

  async #invite(): Promise<string> {
    if (!this.#encounter) {
      this.venue.board.hostsSide();
      const server = await findServer(this.venue);
      const side = this.venue.board.hostsSide();
      this.#encounter = server
        ? new RoomGame(this.venue, this.#panel, server, { side }, (error) => this.#fail(error))
        : new ByLink(this.venue, this.#panel, side, () => this.#leave());
    }
    const link = await this.#encounter.link();
    this.#followed = readAddress(this.venue)?.value;
    this.venue.board.showOnline();
    return link;
  }

  followAddress(): void {
    const invitation = readAddress(this.venue);
    if (!invitation || invitation.value === this.#followed) return;
    this.#followed = invitation.value;
    this.#encounter?.suspend();
    this.#encounter = undefined;
    try {
      this.venue.board.checkUngraded();
      const { kind, value } = invitation;
      this.#encounter =
        kind === "room"
          ? new RoomGame(this.venue, this.#panel, serverOf(this.venue), { room: value }, (error) =>
              this.#fail(error),
            )
          : ByLink.open(this.venue, this.#panel, value, () => this.#leave());
    } catch (error) {
      this.#fail(new Error(`This invitation could not be opened. ${(error as Error).message}`));
    }
  }

  ask(wish: Wish): Promise<string> | undefined {
    if (wish === "invite") return this.invite();
    if (wish === "leave") this.#leave();
    else this.#encounter?.ask(wish);
    return undefined;
  }

  suspend(): void {
    this.#encounter?.suspend();
  }

  resume(): void {
    this.#encounter?.resume();
  }

  /** The game stays on the board, and the address keeps the invitation, to try again by. */
  #fail(error: Error): void {
    this.#end();
    // Whoever is inviting hears of it from that.
    if (!this.#inviting) this.venue.report(error.message, true);
  }

  #leave(): void {
    this.#end();
    this.#followed = undefined;
    if (readAddress(this.venue)) writeAddress("");
    this.venue.clearReport();
  }

  #end(): void {
    this.#encounter?.suspend();
    this.#encounter = undefined;
    this.venue.board.goOffline();
  }
}
