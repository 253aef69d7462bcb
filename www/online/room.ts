// A game in a room. A move shows here at once, and is taken back if the server refuses it.

import type { OnlineContext, OnlineGame } from "../element/online-types";
import type { Side } from "../element/types";
import { fragment, linkTo, writeAddress } from "./address";
import { Connection, type Listener } from "./connection";
import { keepToken, newToken, savedName, tokensFor } from "./keeping";
import type { Panel } from "./panel";
import type { Act, Greeting, Outlook, Proposal, Welcome } from "./protocol";
import { asksOfYou, describeRoom, seatNames } from "./words";

export class RoomGame implements OnlineGame, Listener {
  readonly #connection: Connection;
  #room: string | undefined;
  #token: string;
  #outlook: Outlook | undefined;
  /** The turn of the record that the board last followed, with its number of moves. */
  #followed = { turn: -1, moves: 0 };
  #isSending = false;
  #isCutOff = false;
  #entry = { resolve: () => {}, reject: (_: Error) => {} };
  readonly #entered = new Promise<void>((resolve, reject) => {
    this.#entry = { resolve, reject };
  });

  constructor(
    private readonly context: OnlineContext,
    private readonly panel: Panel,
    private readonly server: URL,
    private readonly origin: { side: Side } | { room: string },
    private readonly fail: (error: Error) => void,
  ) {
    this.#room = "room" in origin ? origin.room : undefined;
    this.#token = tokensFor("sessionStorage", server, this.#room ?? "")[0] ?? newToken();
    // If the welcome is lost to a reload, the seat that it gave must not be.
    if (this.#room) keepToken("sessionStorage", server, this.#room, this.#token);
    this.#entered.catch(() => {});
    // Nothing is played on the board until the room is there.
    context.board.goOnline(undefined, []);
    this.#connection = new Connection(server, this);
    this.#connection.start();
  }

  async link(): Promise<string> {
    await this.#entered;
    return linkTo(this.#fragment());
  }

  #fragment(): string {
    return fragment(this.context, "room", this.#room ?? "");
  }

  greeting(): Greeting {
    const [token, name] = [this.#token, savedName()];
    if (!this.#room && "side" in this.origin)
      return {
        type: "create",
        record: this.context.board.record(),
        side: this.origin.side,
        token,
        name,
      };
    const room = this.#room ?? "";
    // Someone who is watching must not slip into another tab's seat when the line drops.
    const spares = this.#outlook ? [] : tokensFor("localStorage", this.server, room);
    return { type: "join", room, token, claim: true, spares, name };
  }

  welcomed({ room, token }: Welcome): void {
    [this.#room, this.#token] = [room, token ?? this.#token];
    if (token) {
      keepToken("sessionStorage", this.server, room, token);
      keepToken("localStorage", this.server, room, token);
    }
    if ("side" in this.origin && !this.#outlook) writeAddress(this.#fragment());
    if (this.#isCutOff) this.context.clearReport();
    this.#isCutOff = false;
  }

  seen(outlook: Outlook): void {
    const former = this.#outlook;
    this.#outlook = outlook;
    try {
      if (!this.#isSending && outlook.turn !== this.#followed.turn) this.#follow(false);
    } catch (error) {
      this.failed(`The room's game could not be opened. ${(error as Error).message}`);
      return;
    }
    this.#show(outlook, former);
    this.#entry.resolve();
  }

  dropped(reason?: string): void {
    if (!this.#room) {
      this.failed(reason ?? `The room server at ${this.server} cannot be reached.`);
    } else if (!this.#isCutOff) {
      this.#isCutOff = true;
      this.context.report(`${reason ?? "The room is out of reach."} Trying again…`, false);
    }
  }

  failed(message: string): void {
    this.#entry.reject(new Error(message));
    this.fail(new Error(message));
  }

  #follow(keepsLead: boolean): void {
    if (!this.#outlook) return;
    const { turn, record, you } = this.#outlook;
    const isFirst = this.#followed.turn < 0;
    // The page hears of each move as it is played, and may answer it before the count is known.
    this.#isSending = true;
    this.#followed = { turn, moves: this.context.board.follow(record, keepsLead, !isFirst) };
    this.context.board.goOnline(you ?? undefined, seatNames(this.#outlook));
    this.#isSending = false;
    this.changed();
  }

  async changed(): Promise<void> {
    const move = this.#isSending
      ? undefined
      : this.context.board.state().moves[this.#followed.moves];
    if (!move || !this.#outlook) return;
    const { turn, round } = this.#outlook;
    const givesUp = move === "resign" || move === "concede";
    this.#isSending = true;
    const refusal = await this.#connection.send(
      givesUp ? { type: "resign", round } : { type: "move", turn, move },
    );
    this.#follow(!refusal && !givesUp && this.#outlook.turn === turn + 1);
    if (refusal) this.context.report(`${move} was not played. ${refusal.message}`, true);
  }

  ask(wish: Proposal): void {
    if (!this.#outlook?.you) return;
    this.context.board.showOnline();
    this.#act({ type: "offer", turn: this.#outlook.turn, offer: wish });
  }

  async #act(act: Act): Promise<void> {
    const refusal = await this.#connection.send(act);
    if (refusal) this.context.report(refusal.message, false);
  }

  #show(outlook: Outlook, former: Outlook | undefined): void {
    const { offer, you } = outlook;
    const isAsked = asksOfYou(outlook);
    const decline = () => this.#act({ type: "decline" });
    this.context.board.goOnline(you ?? undefined, seatNames(outlook));
    this.panel.show({
      news: describeRoom(outlook, former),
      link: offer && you ? undefined : linkTo(this.#fragment()),
      answers:
        !offer || !you
          ? []
          : isAsked
            ? [
                ["Accept", () => this.ask(offer.kind)],
                ["Decline", decline],
              ]
            : [["Withdraw", decline]],
      rename: you ? (name) => this.#act({ type: "rename", name }) : undefined,
    });
    if (isAsked && !(former && asksOfYou(former))) this.context.board.showOnline();
  }

  suspend(): void {
    this.#connection.stop();
    this.#entry.reject(new Error("The invitation was called off."));
  }

  resume(): void {
    this.#connection.start();
  }
}
