// Sound output. The audio clock pulls samples from the mixer, so the two cannot drift apart.
"use strict";

const SAMPLE_RATE = 32000;
// How much is queued ahead: the delay of a sound, and the longest stall that goes unheard.
const LEAD_SAMPLES = 2048;

/**
 * Plays what `render` returns, from the first gesture on: browsers allow no sound before it.
 * It is silent except while `isWanted`.
 * Returns a function that tells whether it is playing.
 */
function playSound(render, isWanted) {
  // Otherwise an iPhone's silent switch mutes it.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  let context;
  let queuedUntil = 0;
  const isPlaying = () => context?.state === "running";

  for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(gesture, () => {
      context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
      context.resume();
    });
  }

  setInterval(() => {
    if (!isPlaying() || !isWanted()) return;
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (queuedUntil < now) queuedUntil = now + LEAD_SAMPLES / 2;
    while (queuedUntil < now + LEAD_SAMPLES) {
      const samples = Float32Array.from(render(), (sample) => sample / 32768);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(queuedUntil / SAMPLE_RATE);
      queuedUntil += samples.length;
    }
  }, 8);

  return isPlaying;
}
