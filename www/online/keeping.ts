// What a browser remembers of online play: its seats, and its player's name. Where storage is
// blocked, a seat lasts as long as the page.

type Area = "sessionStorage" | "localStorage";

const NAME_KEY = "boardlet-name";
const SEATS_KEY = "boardlet-seats";
const MOST_SEATS = 100;

function read(area: Area, key: string): string {
  try {
    return window[area].getItem(key) ?? "";
  } catch {
    return "";
  }
}

function write(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(key, value);
  } catch {}
}

export const savedName = (): string => read("localStorage", NAME_KEY);
export const saveName = (name: string): void => write("localStorage", NAME_KEY, name);

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** One seat a line, newest first. The server is part of a seat's name, so no other is sent its token. */
function seats(area: Area): string[] {
  return read(area, SEATS_KEY).split("\n").filter(Boolean);
}

/** The tokens for a room that this tab holds, or that any tab of this browser has held. */
export function tokensFor(area: Area, server: URL, room: string): string[] {
  const prefix = `${server} ${room} `;
  return seats(area).flatMap((line) =>
    line.startsWith(prefix) ? [line.slice(prefix.length)] : [],
  );
}

export function keepToken(area: Area, server: URL, room: string, token: string): void {
  const lines = new Set([`${server} ${room} ${token}`, ...seats(area)]);
  write(area, SEATS_KEY, [...lines].slice(0, MOST_SEATS).join("\n"));
}
