// usage: node page.js
// Uses the page as a player would, in Chromium. The folders `site` and `oled` hold Bricks, built for
// 240x240 and for 128x64.
"use strict";
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { after, afterEach, before, test: check } = require("node:test");
const { launchChromium, prepare, serve, until } = require("./rig.js");

const phone = (width, height, deviceScaleFactor = 2) =>
  ({ viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true });

let browser, errors = [];
before(async () => browser = await launchChromium());
after(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});

/** A new visitor's page. Each of its frames is a little over one tick. */
async function visit({ folder = "site", special, device = { viewport: { width: 640, height: 480 } }, script, path = "/" } = {}) {
  const page = await browser.newPage(device);
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.addInitScript(prepare, ["1", 62.4]);
  if (script) await page.addInitScript(script);
  await page.goto(await serve(folder, special) + path);
  return page;
}

const run = (page, frames) => page.evaluate((frames) => test.run(frames), frames);

async function started(page) {
  await until(() => page.evaluate(() => test.isReady()));
  await run(page, 2);
  return page;
}

const open = async (options) => started(await visit(options));
const reload = async (page) => started((await page.reload(), page));
const status = async (page) => await page.isVisible("#status") ? page.textContent("#status") : "";
const statusHas = (page, words) => until(async () => words.test(await status(page)), words);

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await run(page, 3);
  }
}

/** A hash of these rows of the picture. */
const rows = (page, top, bottom) => page.evaluate(
  ([top, bottom]) => test.shown().slice(top * 960, bottom * 960).reduce((hash, byte) => hash * 31 + byte | 0, 0),
  [top, bottom],
);
const hud = (page) => rows(page, 0, 17);

/** The left end of the paddle, which is red. */
const paddle = (page) => page.evaluate(() => {
  const row = test.shown().slice(223 * 960, 224 * 960);
  return row.findIndex((red, at) => at % 4 === 0 && red > 240 && row[at + 1] < 90) / 4;
});

/** Which way the paddle goes in a few ticks. */
async function drift(page) {
  const before = await paddle(page);
  await run(page, 4);
  return Math.sign(await paddle(page) - before);
}

/** Whether the ball waits on the paddle, in the middle of the screen. */
const isServing = (page) => page.evaluate(() => test.shown()[(215 * 240 + 120) * 4 + 1] > 240);

/** Whether the pause menu's yellow button is on the screen. */
const hasMenu = (page) => page.evaluate(() => test.shown().slice(90 * 960, 170 * 960)
  .filter((red, at, all) => at % 4 === 0 && red > 240 && all[at + 1] > 200 && all[at + 2] < 80).length > 1000);

async function scoreARecord(page) {
  await press(page, "Space");
  await run(page, 100);
}

check("the keys A and B work, on any keyboard, and the page shows them", async () => {
  const page = await open();
  assert.match(await page.innerText("dl"), /A button\s+ASpaceX\s+B button\s+BSZ\s+Pause \(Start\)\s+Enter/);
  await press(page, "Enter");
  assert(await hasMenu(page));
  await press(page, "KeyB");
  assert(!await hasMenu(page) && await isServing(page));
  await press(page, "KeyA");
  await run(page, 9);
  assert(!await isServing(page));

  const session = await page.context().newCDPSession(await reload(page));
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyQ", key: "a" });
  await run(page, 9);
  assert(!await isServing(page), "a French keyboard has its A where Q is");
});

check("Enter on Restart restarts", async () => {
  const page = await open();
  await scoreARecord(page);
  await press(page, "Enter", "ArrowUp", "Enter");
  await run(page, 40);
  assert(await isServing(page));
});

check("the volumes and a record outlast a reload", async () => {
  const page = await open();
  const loudest = () => page.evaluate(() => {
    const peaks = Array.from({ length: 40 }, () => (game.tick(), Math.max(...game.mix())));
    return Math.max(...peaks.slice(5));
  });
  const newcomers = await hud(page);
  assert(await loudest() > 500);
  await scoreARecord(page);
  await press(page, "Enter", "ArrowDown", ...Array(10).fill("ArrowLeft"));
  await reload(page);
  assert.equal(await loudest(), 0);
  assert.notEqual(await hud(page), newcomers);
});

check("the picture fills the room and stays crisp, with a message or without", async () => {
  const frame = { viewport: { width: 960, height: 540 } };
  for (const [folder, device, expected] of [
    ["site", phone(320, 480), [320, 320]],
    ["site", phone(844, 390, 1), [390, 390]],
    ["site", frame, [540, 540]],
    ["oled", phone(320, 480), [320, 160]],
    ["oled", { viewport: { width: 960, height: 700 } }, [960, 480]],
  ]) {
    const page = await open({ folder, device });
    await page.evaluate(() => sinks.notice("a few words"));
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    assert.deepEqual([width, height], expected);
    assert(x >= 0 && y >= 0 && y + height <= device.viewport.height);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    if (folder !== "oled") continue;

    // The picture is black and white, so what is grey on the screen is blur.
    await page.click("#message");
    const screenshot = await page.screenshot({ clip: { x, y, width, height } });
    const smears = await page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const greens = test.pixelsOf(image, image.width, image.height).filter((_, at) => at % 4 === 1);
      const isGrey = (at) => Math.abs(greens[at] - 128) < 110;
      // An edge is a line. Two grey pixels by two would be a smear.
      return greens.filter((_, at) => [0, 1, image.width, image.width + 1].every((step) => isGrey(at + step))).length;
    }, [...screenshot]);
    assert.equal(smears, 0);
  }
});

check("a thumb that slides off the pad keeps its direction, which is lit", async () => {
  const page = await open({ device: phone(390, 750, 1) });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const lit = () => page.$$eval(".held", (all) => all.map((it) => [it.dataset.button, getComputedStyle(it).filter !== "none"]));
  const { x, y, width, height } = await page.locator("#cross").boundingBox();
  await touch("touchStart", { x: x + width - 9, y: y + height / 2 });
  await touch("touchMove", { x: x + width + 30, y: y + height / 2 + 20 });
  await until(() => page.evaluate(() => document.querySelector(".held")?.dataset.button === "right"));
  await page.waitForTimeout(100);
  assert.deepEqual([await drift(page), await lit()], [1, [["right", true]]]);
  await touch("touchEnd");
  await run(page, 2);
  assert.deepEqual([await drift(page), await lit()], [0, []]);
});

check("the pad and the picture keep out of a notch", async () => {
  const page = await open({ device: phone(844, 390, 1) });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await until(async () => (await page.locator("canvas").boundingBox()).height === 369);
  for (const part of ["#cross", "[data-button=a]", "[data-button=start]", "#open-saves"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert(x >= 47 && x + width <= 844 - 47 && y + height <= 390 - 21, part);
  }
});

check("a slow download says so, and then plays", async () => {
  const wasm = readFileSync("site/game.wasm");
  let finish;
  const slow = (response) => response.write(wasm.subarray(0, 50_000), () => finish = () => response.end(wasm.subarray(50_000)));
  // Its patience is cut to a twentieth.
  const script = () => {
    const { setTimeout } = window;
    window.setTimeout = (act, millis, ...rest) => setTimeout(act, millis / 20, ...rest);
  };
  const page = await visit({ special: { "game.wasm": slow }, script });
  assert.match(await status(page), /^Loading/);
  await statusHas(page, /^Loading… 50 kB\nThis is slow/);
  assert(await page.isVisible("#retry"));
  finish();
  assert.equal(await status(await started(page)), "");
});

check("a cut or wrong download gets plain words, and trying again plays", async () => {
  const wasm = readFileSync("site/game.wasm");
  const special = {};
  const page = await open({ special });
  const missing = (response) => response.writeHead(404).end();
  for (const [name, answer, words] of [
    ["game.wasm", (response) => response.write(wasm.subarray(0, 9000), () => response.destroy()), /cut off\. Check your/],
    ["game.wasm", (response) => response.end(wasm.subarray(0, 9000)), /is incomplete.*Try again/],
    ["game.wasm", (response) => response.end("<!doctype html>"), /something else in place of game\.wasm/],
    ["game.wasm", (response) => response.end(wasm.subarray(0, 8)), /do not go together/],
    ["game.wasm", missing, /error 404.*upload all/],
    ["sound.js", missing, /sound\.js did not arrive/],
  ]) {
    special[name] = answer;
    await page.reload();
    await statusHas(page, words);
    delete special[name];
  }
  await Promise.all([page.waitForEvent("load"), page.click("#retry")]);
  assert(await isServing(await started(page)));
});

check("a frame asks for a click, and then keeps its keys from the page around it", async () => {
  const outer = `<iframe src="index.html" width="480" height="400"></iframe><div style="height: 3000px"></div>`;
  const page = await visit({ special: { "outer.html": (response) => response.end(outer) }, path: "/outer.html" });
  const frame = await started(page.frames()[1]);
  assert.equal(await status(frame), "Click to play");
  assert(await isServing(frame), "the game shows behind the words");
  await page.mouse.click(240, 100);
  await run(frame, 9);
  assert(await status(frame) === "" && await isServing(frame), "the click is not the game's");
  await page.keyboard.press("Space");
  await run(frame, 9);
  assert(!await isServing(frame));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.mouse.click(600, 100);
  await statusHas(frame, /^Paused/);
});

check("sound is asked for as playback, which an iPhone's silent switch leaves on", async () => {
  const page = await open({ script: () => navigator.audioSession = { type: "auto" } });
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
});

/** Makes every use of local storage throw while `test.isForbidden`. */
function forbidStorage() {
  const storage = localStorage;
  test.isForbidden = true;
  Object.defineProperty(window, "localStorage", { get: () => test.isForbidden ? null.storage : storage });
}

check("the storage warning shows from a store that fails to one that works", async () => {
  const page = await open({ script: forbidStorage });
  assert.equal(await page.textContent("#message"), "");
  await scoreARecord(page);
  assert.match(await page.textContent("#message"), /not keeping your saves/);
  await page.evaluate(() => test.isForbidden = false);
  await press(page, "Enter", "ArrowDown", "ArrowLeft");
  assert.equal(await page.textContent("#message"), "");
  assert.match(await page.evaluate(() => Object.values(localStorage).join()), /^save bricks /m);
});

check("saves go out of one browser and into another, and a wrong file loses nothing", async () => {
  const first = await open({ script: forbidStorage });
  await scoreARecord(first);
  await first.click("#open-saves");
  const [download] = await Promise.all([first.waitForEvent("download"), first.click("#export")]);
  assert.equal(download.suggestedFilename(), "bricks.saves");
  const exported = readFileSync(await download.path(), "utf8");

  const page = await open();
  const newcomers = await hud(page);
  await press(page, "Enter", "ArrowDown", "ArrowLeft");
  const bring = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#import")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await until(async () => (await page.textContent("#answer")).includes(name));
    return page.textContent("#answer");
  };
  const stored = () => page.evaluate(() => Object.values(localStorage).join());
  const before = await stored();
  await page.click("#open-saves");
  assert.match(await bring("letter.txt", "Dear player, hello"), /not a file of saves/);
  assert.match(await bring("cut.saves", exported.slice(0, -12)), /damaged or cut short/);
  assert.match(await bring("empty.saves", ""), /no saves in it/);
  assert.equal(await stored(), before);
  assert.match(await bring("notepad.saves", `\uFEFF${exported.replaceAll("\n", "\r\n")}`), /^Imported/);
  const veterans = await hud(page);
  assert.notEqual(veterans, newcomers);
  assert.match(await stored(), /^save scanbeam\.volume /m);

  await page.click("text=Close");
  await until(() => page.evaluate(() => document.activeElement === document.body));
  await press(page, "Space");
  assert(await status(page) === "" && await isServing(page), "Space resumes, and no more");
  assert.equal(await hud(await reload(page)), veterans);
});

check("a gamepad with no standard layout is learnt, and remembered", async () => {
  // Its first axes are triggers that rest at -1, and its D-pad is the last axis.
  const script = () => test.pad = { id: "odd", mapping: "", axes: [-1, -1, 9 / 7], buttons: Array(16).fill({ pressed: false }) };
  const page = await open({ script });
  const set = async (hat, button) => {
    await page.evaluate(([hat, button]) => {
      test.pad.axes[2] = hat;
      test.pad.buttons = test.pad.buttons.map((_, index) => ({ pressed: index === button }));
    }, [hat, button]);
    await run(page, 2);
  };
  const [rest, up, right, down, downLeft, left] = [9, -7, -3, 1, 3, 5].map((sevenths) => sevenths / 7);
  assert.deepEqual([await drift(page), await status(page)], [0, ""]);
  for (const [asked, hat, button] of [
    [/^$/, rest, 0], [/Up/, up], [/Down/, up], [/Down/, down], [/Left/, left], [/Right/, right],
    [/Press A/, rest, 14], [/Press B/, rest, 2], [/Start/, rest, 7], [/Select/, rest, 14], [/ready/, rest, 14],
  ]) {
    assert.match(await status(page), asked);
    await set(hat, button);
    await set(rest);
  }
  assert(await status(page) === "" && await isServing(page));

  await reload(page);
  await set(rest, 14);
  assert.equal(await drift(page), 0, "button 14 is Left only in the standard layout");
  await set(downLeft);
  assert.equal(await drift(page), -1);
  await set(rest, 7);
  assert(await hasMenu(page));
  await page.click("#set-up-gamepad");
  await set(rest, 0);
  await set(rest);
  assert.match(await status(page), /Press Up/);
});
