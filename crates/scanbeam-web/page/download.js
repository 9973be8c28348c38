// Fetches the game's module, and puts what goes wrong into a player's words.
"use strict";

const STALL_MILLIS = 8000;

/** The compiled module. It calls `progress` with words, and with whether the download has stalled. */
async function downloadGame(progress) {
  if (location.protocol === "file:") {
    throw new Error("A browser runs it only from a web server. Try `scanbeam web --serve`.");
  }
  const chunks = [];
  let response, stall, length = 0;
  const report = () => {
    const words = length ? `Loading… ${Math.ceil(length / 1000)} kB` : "Loading…";
    progress(words, false);
    clearTimeout(stall);
    stall = setTimeout(progress, STALL_MILLIS, `${words}\nThis is slow. Wait, or check your connection and try again.`, true);
  };
  try {
    report();
    // The site is asked each time, so that trying again cannot get the same bad copy from the cache.
    response = await fetch("game.wasm", { cache: "no-cache" });
    for (const reader = response.body.getReader(); response.ok;) {
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
      length += value.length;
      report();
    }
  } catch {
    throw new Error("The download was cut off. Check your connection, and try again.");
  } finally {
    clearTimeout(stall);
  }

  const advice = "Try again. If this is your game, upload all of its files again.";
  if (!response.ok) throw new Error(`The site did not send game.wasm (error ${response.status}). ${advice}`);
  if (!globalThis.WebAssembly) throw new Error("This browser has WebAssembly switched off. Try another.");
  const file = new Blob(chunks);
  if (await file.slice(0, 4).text() !== "\0asm") {
    throw new Error(`The site sent something else in place of game.wasm. ${advice}`);
  }
  return WebAssembly.compile(await file.arrayBuffer()).catch(() => {
    throw new Error(`game.wasm is incomplete, or this browser is too old for it. ${advice}`);
  });
}
