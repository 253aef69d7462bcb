// Short synthesised sounds. All the boards on a page share one audio context.

import type { Sound } from "../common/generated";

const VOLUME = 0.14;

const TUNES: Record<Sound, [hertz: number[], secondsBetween: number, secondsEach: number]> = {
  move: [[392], 0, 0.09],
  capture: [[392, 587.3], 0.07, 0.12],
  refusal: [[174.6, 164.8], 0.08, 0.09],
  win: [[523.3, 659.3, 784, 1046.5], 0.1, 0.35],
  loss: [[392, 311.1, 261.6], 0.15, 0.35],
  draw: [[440, 440], 0.17, 0.25],
};

let audio: AudioContext | undefined;

/**
 * Opening the audio device can block for tens of milliseconds, so it is done as a finger or a key
 * goes down, before there is any motion to stall.
 */
export function openAudio(): void {
  try {
    audio ??= new AudioContext();
  } catch {
    // A browser with no audio still plays the game.
  }
}

export function closeAudio(): void {
  audio?.close();
  audio = undefined;
}

export function play(sound: Sound): void {
  openAudio();
  if (!audio) return;
  if (audio.state !== "running") audio.resume().catch(() => {});
  const [pitches, spacing, length] = TUNES[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * spacing;
    const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
