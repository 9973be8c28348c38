// The game's module, behind plain functions. Nothing here knows of the document.
"use strict";

const TICK_SAMPLES = 512;

/**
 * Starts a compiled module. It reads the texts "name", "script" and "saves" from `sources`, and hands
 * "title", "log", "panic", "notice" and "saves" to `sinks`. One of them that throws has failed.
 */
async function startGame(module, sources, sinks) {
  const memory = (start, length) => new Uint8Array(wasm.memory.buffer, start, length);
  const text = (start, length) => new TextDecoder().decode(memory(start, length));
  const page = {
    read(key, keyLength, buffer, capacity) {
      try {
        const encoded = new TextEncoder().encode(sources[text(key, keyLength)]());
        memory(buffer, capacity).set(encoded.subarray(0, capacity));
        return encoded.length;
      } catch {
        return -1;
      }
    },
    write(key, keyLength, start, length) {
      try {
        sinks[text(key, keyLength)](text(start, length));
        return true;
      } catch {
        return false;
      }
    },
  };
  const wasm = (await WebAssembly.instantiate(module, { page })).exports;
  const host = wasm.start();
  const [width, height] = [wasm.panel_width(host), wasm.panel_height(host)];
  return {
    width,
    height,
    isAudible: wasm.is_audible(host) !== 0,
    usesSaves: () => wasm.uses_saves(host) !== 0,
    /** Adds the saves in a file's text to those that are kept, for the next start. Throws if it cannot. */
    importSaves(file) {
      let refusal;
      sources = { ...sources, import: () => file };
      sinks = { ...sinks, refusal: (words) => refusal = words };
      wasm.import_saves();
      if (refusal) throw new Error(refusal);
    },
    hold: (buttons) => wasm.hold(host, buttons),
    point: (x, y, isDown) => wasm.point(host, Math.floor(x), Math.floor(y), isDown),
    takeDueTicks: (millis) => wasm.take_due_ticks(host, millis * 1000),
    tick: () => wasm.tick(host),
    /** The frame as RGBA, unless it is the same as the last. */
    present() {
      const pixels = wasm.present(host);
      return pixels ? new Uint8ClampedArray(wasm.memory.buffer, pixels, width * height * 4) : null;
    },
    mix() {
      const samples = wasm.mix(host);
      return new Int16Array(wasm.memory.buffer, samples, TICK_SAMPLES);
    },
  };
}
