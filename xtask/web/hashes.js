// usage: node hashes.js SITE SCRIPT TICKS
// Plays an input script on a site's module, and prints the CRC-32 of each frame and then of the samples.
"use strict";
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { runInThisContext } = require("node:vm");
const { crc32 } = require("node:zlib");

const [site, script, ticks] = process.argv.slice(2);
runInThisContext(readFileSync(join(site, "game.js"), "utf8"));

function frameCrc(rgba) {
  const bytes = new Uint8Array(rgba.length / 2);
  for (let from = 0, to = 0; from < rgba.length; from += 4, to += 2) {
    bytes[to] = rgba[from] & 0xF8 | rgba[from + 1] >> 5;
    bytes[to + 1] = rgba[from + 1] << 3 & 0xE0 | rgba[from + 2] >> 3;
  }
  return crc32(bytes);
}

startGame(
  new WebAssembly.Module(readFileSync(join(site, "game.wasm"))),
  { script: () => readFileSync(script, "utf8") },
  { title() {}, log() {}, panic: console.error },
).then((game) => {
  let frame, samples = 0;
  for (let tick = 0; tick < ticks; tick++) {
    game.tick();
    samples = crc32(game.mix(), samples);
    const pixels = game.present();
    console.log(`${frame = pixels ? frameCrc(pixels) : frame}`);
  }
  console.log(`${samples}`);
});
