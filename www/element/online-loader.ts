// Brings in www/online when someone invites, or opens an invitation.

import type { OnlineContext, OnlinePart, OnlinePlay, Wish } from "./online-types";
import { addressOf, loadPart } from "./parts";

export class OnlineLoader {
  #loading: Promise<OnlinePlay> | undefined;

  constructor(private readonly context: Omit<OnlineContext, "home">) {}

  /** Follows the page's address, if that is an invitation to this board or has stopped being one. */
  readonly followAddress = (): void => {
    const isInvitation = new RegExp(`^#${this.context.linkName()}-(room|turn)=`).test(
      location.hash,
    );
    if (isInvitation || this.#loading) this.#tell((online) => online.followAddress());
  };

  async invite(): Promise<string> {
    return (await this.#load()).invite();
  }

  ask(wish: Wish): void {
    this.#tell((online) => online.ask(wish));
  }

  mount(): void {
    addEventListener("hashchange", this.followAddress);
    if (this.#loading) this.#tell((online) => online.resume());
    this.followAddress();
  }

  unmount(): void {
    removeEventListener("hashchange", this.followAddress);
    if (this.#loading) this.#tell((online) => online.suspend());
  }

  #tell(work: (online: OnlinePlay) => unknown): void {
    this.#load()
      .then(work)
      .catch((error) => this.context.report(error.message, true));
  }

  #load(): Promise<OnlinePlay> {
    this.#loading ??= loadPart("online", async (part: OnlinePart) => part).then(
      (part) => part.open({ ...this.context, home: addressOf("online") ?? location.href }),
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }
}
