// A game as a SCORM 1.2 lesson: it resumes, and reports completion and a score.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { BoardletGame } from "../element/element";
import type { State } from "../element/types";

export interface LearningSystem {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

const VERSION = 1;
/** SCORM 1.2 keeps no more than this between visits. */
const MOST_CHARACTERS = 4096;
const FINISHED = ["completed", "passed", "failed"];

export function findLearningSystem(): LearningSystem | undefined {
  for (const start of [window, window.opener as Window | null]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        const { API } = frame as Window & { API?: LearningSystem };
        if (API?.LMSInitialize) return API;
      } catch {
        // A frame of another origin cannot be asked, but one above it might be.
      }
    }
  }
  return undefined;
}

/** A record, deflated so that a long puzzle fits. */
function pack(record: string): string {
  return `${VERSION}:${btoa(strFromU8(deflateSync(strToU8(record), { level: 9 }), true))}`;
}

/** Undefined if it is damaged. */
function unpack(stored: string): string | undefined {
  try {
    const packed = atob(stored.slice(stored.indexOf(":") + 1));
    const record = strFromU8(inflateSync(strToU8(packed, true)));
    return /^boardlet \d+;.*; end$/.test(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The student is whichever side a person plays; the first, if people play both. */
function score(board: BoardletGame, { result, legalMoves }: State): number {
  if (legalMoves === null) return result === "solved" ? 100 : 0;
  const isPerson = /^(human)?$/i.test(board.getAttribute("first")?.trim() ?? "");
  if (result === "draw") return 50;
  return result === (isPerson ? "first" : "second") ? 100 : 0;
}

/** False if the stored game is whole but from a later release, and must be left as it is. */
function resume(board: BoardletGame, stored: string, notify: (text: string) => void): boolean {
  const leaveAlone = (reason: string): false => {
    notify(`Your saved game is kept, and this one will not be saved. ${reason}`);
    return false;
  };
  if (Number.parseInt(stored, 10) > VERSION)
    return leaveAlone("It was made by a later version of Boardlet.");
  const record = unpack(stored);
  if (!record) {
    notify("Your saved game is damaged, so this is a new one.");
    return true;
  }
  // A graded board loads nothing from the student, but this is the student's own game.
  const graded = board.getAttribute("graded");
  board.removeAttribute("graded");
  try {
    board.load(record);
    return true;
  } catch (error) {
    return leaveAlone((error as Error).message);
  } finally {
    if (graded !== null) board.setAttribute("graded", graded);
  }
}

export async function playLesson(
  board: BoardletGame,
  system: LearningSystem,
  notify: (text: string) => void,
): Promise<void> {
  if (String(system.LMSInitialize("")) !== "true") {
    return notify("The learning system did not answer, so this game will not be reported.");
  }
  const set = (name: string, value: string | number): void => {
    if (String(system.LMSSetValue(name, String(value))) !== "true")
      notify(`The learning system refused ${name}.`);
  };
  addEventListener("pagehide", () => system.LMSFinish(""), { once: true });
  const isFinished = (): boolean => FINISHED.includes(system.LMSGetValue("cmi.core.lesson_status"));
  if (!isFinished()) set("cmi.core.lesson_status", "incomplete");
  set("cmi.core.exit", "suspend");

  // If the board cannot start, it says why itself.
  if (!(await board.ready.then(() => true).catch(() => false))) return;
  const game = board.state?.game;
  const stored = system.LMSGetValue("cmi.suspend_data");
  const maySave = !stored || resume(board, stored, notify);

  const save = (): void => {
    const packed = pack(board.record ?? "");
    if (packed.length > MOST_CHARACTERS)
      notify("This game is now too long for the learning system to keep.");
    else if (maySave) set("cmi.suspend_data", packed);
    system.LMSCommit("");
  };
  if (!stored) save();
  // Reading the record during the event would deal a new puzzle on this thread.
  board.addEventListener("boardlet-change", () => board.ready.then(save));
  board.addEventListener("boardlet-end", (event) => {
    const state: State = (event as CustomEvent).detail;
    // A graded puzzle has shown its answer by now, so only the first result counts.
    if (state.game !== game || (board.hasAttribute("graded") && isFinished())) return;
    const best = Math.max(
      score(board, state),
      Number(system.LMSGetValue("cmi.core.score.raw")) || 0,
    );
    set("cmi.core.score.min", 0);
    set("cmi.core.score.max", 100);
    set("cmi.core.score.raw", best);
    set("cmi.core.lesson_status", "completed");
    system.LMSCommit("");
  });
}
