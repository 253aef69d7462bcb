// The types of src/rooms/protocol.rs.

import type { Side } from "../element/types";

export const VERSION = 1;

export type Proposal = "takeback" | "rematch";

export type Greeting =
  | { type: "create"; record: string; side: Side; token: string; name: string }
  | { type: "join"; room: string; token: string; claim: boolean; spares: string[]; name: string };

export type Act =
  | { type: "move"; turn: number; move: string }
  | { type: "resign"; round: number }
  | { type: "offer"; turn: number; offer: Proposal }
  | { type: "decline" }
  | { type: "rename"; name: string };

export interface Welcome {
  type: "welcome";
  room: string;
  token: string | null;
}

export interface Outlook {
  type: "room";
  turn: number;
  round: number;
  record: string;
  you: Side | null;
  players: ({ name: string; present: boolean } | null)[];
  watchers: number;
  offer: { kind: Proposal; by: Side } | null;
}

export interface Refusal {
  type: "error";
  code: string;
  message: string;
}

export type News = Welcome | Outlook | Refusal | { type: "ack" } | { type: "pong" };
