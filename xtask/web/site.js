// usage: node site.js SITE
// Reads the manual's site in Chromium: it searches it, and starts every game and example on it.
"use strict";
const assert = require("node:assert/strict");
const { existsSync, readFileSync, readdirSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { launchChromium, serve } = require("./rig.js");

const site = process.argv[2];
const pages = readdirSync(site, { recursive: true })
  .filter((file) => file.endsWith(".html") && !file.startsWith("play/") && file !== "404.html")
  .map((file) => [file, readFileSync(join(site, file), "utf8")]);

for (const [file, html] of pages) {
  for (const [, link] of html.matchAll(/<[a-z]+ [^>]*(?:href|src)="([^"#:]+)[#"]/g)) {
    assert(existsSync(join(site, dirname(file), link)), `${file} links to ${link}, which is missing`);
  }
}

(async () => {
  const browser = await launchChromium();
  const page = await browser.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  const address = await serve(site);

  await page.goto(`${address}/index.html?search=nine-slice`);
  await page.locator("#mdbook-searchresults a[href*='docs/ui.html']").first().waitFor();

  const players = pages.filter(([, html]) => html.includes('class="player"'));
  assert(players.some(([file]) => file.startsWith("games/")) && players.some(([file]) => file.startsWith("examples/")));
  for (const [file] of players) {
    await page.goto(`${address}/${file}`);
    const player = await (await page.$(".player")).contentFrame();
    await player.waitForFunction(() => state !== "loading", null, { polling: 10 });
    const colors = await player.evaluate(() => {
      for (let tick = 0; tick < 30; tick++) game?.tick();
      showFrame();
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return state === "failed" ? 0 : new Set(new Uint32Array(data.buffer)).size;
    });
    assert(colors > 1, `the game on ${file} shows nothing`);
  }
  console.log(`The site has ${pages.length} pages, and a game starts on ${players.length} of them.`);
  await browser.close();
})();
