// usage: node windows.js LAUNCHER
// Plays Bricks with real keys in real windows: Chromium, Firefox and the simulator. The folder `site`
// holds the page, and `last.png` is where the desktop ended after `script`.
"use strict";
const assert = require("node:assert/strict");
const { once } = require("node:events");
const { readFileSync, rmSync } = require("node:fs");
const { after, before, test: check } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { startDisplay } = require("./display.js");
const { prepare, until } = require("./rig.js");

let display, xdotool, chromium, simulator;

before(async () => {
  ({ xdotool } = display = await startDisplay());
  chromium = await display.openBrowser("Chromium");
  rmSync("played.saves", { force: true });
  const flags = "bricks --saves played.saves --record played.txt --gif played.gif --report played.json";
  simulator = await display.open([process.argv[2], ...flags.split(" ")], "^Bricks$");
});
after(() => display.close());

/** Clicks a browser's page, and notes from then on the ticks and the buttons that its game gets. */
async function enter(browser) {
  browser.focus();
  await until(() => {
    browser.click(300, 400);
    return browser.evaluate(() => document.hasFocus());
  }, "the focus");
  await browser.reload();
  await until(() => browser.evaluate(() => typeof state !== "undefined" && state === "playing"), "the game");
  await browser.evaluate(() => {
    const { tick, hold } = game;
    window.seen = { ticks: 0, held: 0 };
    game.tick = () => tick(seen.ticks++);
    game.hold = (buttons) => hold(seen.held = buttons);
  });
}

const seenBy = (browser) => browser.evaluate(() => seen);
const untilHeld = (browser, buttons) => until(async () => (await seenBy(browser)).held === buttons, `buttons ${buttons}`);
const saysPaused = () => chromium.evaluate(() => /^Paused/.test(document.querySelector("#status").textContent));

async function assertPausedUntilAKey() {
  await until(() => chromium.evaluate(() => document.hasFocus()), "the focus");
  const { ticks } = await seenBy(chromium);
  await sleep(300);
  assert.deepEqual([await saysPaused(), (await seenBy(chromium)).ticks], [true, ticks]);
  xdotool("key", "space");
  await until(async () => (await seenBy(chromium)).ticks > ticks);
}

check("the page pauses when another window takes the focus", async () => {
  await enter(chromium);
  xdotool("key", "a");
  simulator.focus();
  await until(saysPaused);
  chromium.focus();
  await assertPausedUntilAKey();
});

check("the page is paused on coming back from another tab", async () => {
  await enter(chromium);
  xdotool("key", "a", "ctrl+t");
  await until(() => chromium.evaluate(() => document.hidden), "the other tab");
  xdotool("key", "ctrl+w");
  await assertPausedUntilAKey();
});

check("a key that is let go in the menu of a right click is not held", async () => {
  await enter(chromium);
  xdotool("keydown", "Left");
  await untilHeld(chromium, 4);
  chromium.click(300, 400, 3);
  await sleep(500);
  xdotool("keyup", "Left", "key", "Escape");
  await untilHeld(chromium, 0);
});

check("the window pauses without the focus, takes A and B, and finishes its files as the loop exits", async () => {
  const isRunning = () => simulator.title() === "Bricks";
  simulator.focus();
  await until(() => (xdotool("key", "Up"), isRunning()));
  xdotool("key", "--delay", 100, "a", "b", "keydown", "Left");
  await sleep(200);
  chromium.focus();
  await until(() => /paused after/.test(simulator.title()));
  xdotool("keyup", "Left");
  const paused = simulator.title();
  simulator.focus();
  await sleep(300);
  assert.equal(simulator.title(), paused);
  xdotool("key", "Return");
  await until(isRunning);
  await sleep(200);
  const exit = once(simulator.program, "exit");
  xdotool("key", "Escape");
  assert.deepEqual(await exit, [0, null]);

  // The key that resumed did not reach the game, and Left did not stay held.
  const recording = readFileSync("played.txt", "utf8");
  assert.match(recording, / a\b[^]* b\b[^]* left\n\d+\n$/);
  assert.doesNotMatch(recording, /start/);
  assert(JSON.parse(readFileSync("played.json", "utf8")).frames.length > 0);
  assert.equal(readFileSync("played.gif").at(-1), 0x3B, "a GIF ends with its trailer");
});

check("in Firefox, a rally ends on the desktop's picture, and its record is stored", async () => {
  const KEYS = { left: ["Left", 4], right: ["Right", 8], a: ["a", 16] };
  const steps = readFileSync("script", "utf8").split("\n").map((line) => line.split(" "));
  const firefox = await display.openBrowser("Firefox", `(${prepare})(["1", 144])`);
  await enter(firefox);
  let ticks = 0;
  for (const [count, name] of steps.filter(([count]) => Number(count) > 0)) {
    const [key, buttons = 0] = KEYS[name] ?? [];
    if (key) xdotool("keydown", key);
    await untilHeld(firefox, buttons);
    await firefox.evaluate((millis) => test.runUntil(millis), (ticks += Number(count)) * 16 - 1);
    if (key) xdotool("keyup", key);
  }
  assert(await firefox.evaluate(() => test.isShown("expected.png")));
  assert.match(await firefox.evaluate(() => Object.values(localStorage).join()), /^save bricks /m);
});
