// Brings in www/online when someone invites, or opens an invitation.

import type { Meeting, Meetings, Venue, Wish } from "../online/venue";
import { addressOf, loadPart } from "./parts";

export class Liaison {
  #loading: Promise<Meeting> | undefined;

  constructor(private readonly venue: Omit<Venue, "home">) {}

  /** Follows the page's address, if that is an invitation to this board or has stopped being one. */
  readonly followAddress = (): void => {
    const isInvitation = new RegExp(`^#${this.venue.linkName()}-(room|turn)=`).test(location.hash);
    if (isInvitation || this.#loading) this.#tell((meeting) => meeting.followAddress());
  };

  async invite(): Promise<string> {
    return (await this.#meeting()).invite();
  }

  ask(wish: Wish): void {
    this.#tell((meeting) => meeting.ask(wish));
  }

  mount(): void {
    addEventListener("hashchange", this.followAddress);
    if (this.#loading) this.#tell((meeting) => meeting.resume());
    this.followAddress();
  }

  unmount(): void {
    removeEventListener("hashchange", this.followAddress);
    if (this.#loading) this.#tell((meeting) => meeting.suspend());
  }

  #tell(work: (meeting: Meeting) => unknown): void {
    this.#meeting()
      .then(work)
      .catch((error) => this.venue.report(error.message, true));
  }

  #meeting(): Promise<Meeting> {
    this.#loading ??= loadPart("online", async (part: Meetings) => part).then(
      (part) => part.open({ ...this.venue, home: addressOf("online") ?? location.href }),
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }
}
