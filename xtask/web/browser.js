// usage: node browser.js SITE SCRIPT EXPECTED.png
// Plays an input script on a site in Chromium with each kind of control, on a screen of another
// refresh rate each time. Each must end on the picture that the desktop ended on.
"use strict";
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { launchChromium, prepare, serve } = require("./rig.js");

const [site, scriptFile, expectedFile] = process.argv.slice(2);
const lines = readFileSync(scriptFile, "utf8").trim().split("\n").map((line) => line.split(" "));
const seed = lines.find(([word]) => word === "seed")[1];
const steps = lines.filter(([word]) => Number(word) > 0);

const KEYS = {
  up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight",
  a: "Space", b: "KeyZ", start: "Enter", select: "Backspace",
};
const PAD = { up: 12, down: 13, left: 14, right: 15, a: 0, b: 1, start: 9, select: 8 };
const ON_CROSS = { up: [0.5, 0.1], down: [0.5, 0.9], left: [0.1, 0.5], right: [0.9, 0.5] };

const keyboard = async (page) => (name, down) => page.keyboard[down ? "down" : "up"](KEYS[name]);

const gamepad = async (page) => (name, down) =>
  page.evaluate(([index, pressed]) => test.pad.buttons[index] = { pressed }, [PAD[name], down]);

async function thumbs(page) {
  const session = await page.context().newCDPSession(page);
  const points = new Map();
  return async (name, down) => {
    const box = await page.locator(ON_CROSS[name] ? "#cross" : `[data-button=${name}]`).boundingBox();
    const [x, y] = ON_CROSS[name] ?? [0.5, 0.5];
    const point = { id: PAD[name], x: box.x + x * box.width, y: box.y + y * box.height };
    if (down) points.set(name, point); else points.delete(name);
    const touchPoints = down ? [...points.values()] : [point];
    await session.send("Input.dispatchTouchEvent", { type: down ? "touchStart" : "touchEnd", touchPoints });
  };
}

async function play(browser, control, hertz, device) {
  const page = await browser.newPage(device);
  page.on("pageerror", (error) => assert.fail(error));
  await page.addInitScript(prepare, [seed, hertz]);
  await page.goto(await serve(site, { "expected.png": (response) => response.end(readFileSync(expectedFile)) }));
  const until = (condition) => page.waitForFunction(condition, null, { polling: 10 });
  await until(() => test.isReady() || !document.querySelector("#retry").hidden);

  const press = await control(page);
  let held = [], ticks = 0;
  for (const [count, ...names] of steps) {
    for (const name of held) if (!names.includes(name)) await press(name, false);
    for (const name of names) if (!held.includes(name)) await press(name, true);
    held = names;
    await page.evaluate((millis) => test.runUntil(millis), (ticks += Number(count)) * 16 - 1);
  }
  assert.equal(await page.textContent("#status") + await page.textContent("#message"), "");
  const isAsExpected = await page.evaluate(() => test.isShown("expected.png"));
  assert(isAsExpected, `by ${control.name} at ${hertz} Hz, the game ends on another picture`);

  if (control === gamepad) assert.deepEqual(await page.evaluate(() => test.queued), []);
  else await until(() => test.queued.length > 8);
  await page.close();
}

/** Each folder of a site has its own saves, which start as those of version 0.1.0. */
async function keepSavesApart(browser) {
  const page = await browser.newPage();
  // With no game, the page keeps the title that its saves go by.
  const address = await serve(site, { "game.wasm": (response) => response.writeHead(404).end() });
  const swap = async (path, text) => {
    await page.goto(address + path);
    return page.evaluate((text) => [savedText.read(), savedText.write(text)][0], text);
  };
  await page.goto(address);
  await page.evaluate(() => localStorage.setItem(`scanbeam/${document.title}`, "old"));
  assert.equal(await swap("/1/", "one"), "old");
  assert.equal(await swap("/2/", "two"), "old");
  assert.equal(await swap("/1/index.html", "one"), "one");
  assert.equal(await swap("/html/100/", "uploaded"), "old");
  assert.equal(await swap("/html/100-7/", ""), "uploaded");
  await page.close();
}

(async () => {
  const browser = await launchChromium();
  await play(browser, keyboard, 144, {});
  await play(browser, gamepad, 90, {});
  await play(browser, thumbs, 120, { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true });
  await keepSavesApart(browser);
  await browser.close();
})();
