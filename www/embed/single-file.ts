// The script of boardlet.html, and of the downloads that the builder makes from it.

import { showBoard, showNotice } from "./page";
import { findLearningSystem, playLesson } from "./scorm";

async function start(): Promise<void> {
  // A download has its parameters built in, and then the address changes nothing.
  const builtIn = new URLSearchParams(
    document.querySelector<HTMLMetaElement>('meta[name="boardlet"]')?.content,
  );
  const board = showBoard(builtIn.has("game") ? builtIn : new URLSearchParams(location.search));
  if (!board || !builtIn.has("scorm")) return;

  const system = findLearningSystem();
  if (system) await playLesson(board, system, showNotice);
  else showNotice("No learning system was found, so this game will not be reported.");
}

start();
