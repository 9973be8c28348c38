// What the tests of the page share: browsers, a server, and a page whose clock they hold.
"use strict";
const { once } = require("node:events");
const { existsSync, readFileSync } = require("node:fs");
const { createServer } = require("node:http");
const { delimiter, extname, join } = require("node:path");
const { chromium } = require("playwright-core");

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml" };

function onPath(name) {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`\`${name}\` is not installed`);
  return found;
}

const NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
const chromiumPath = () => process.env.CHROMIUM ?? onPath("chromium");
const launchChromium = () => chromium.launch({ executablePath: chromiumPath(), args: [NO_OTHER_HOSTS] });

/**
 * Serves `folder`, whose own files are there under any other path too, to this computer alone, and returns the address.
 * A function in `special`, under a file's name, answers for it.
 */
async function serve(folder, special = {}) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const name = existsSync(join(folder, path)) ? path.slice(1) : path.split("/").pop();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/wasm");
    if (special[name]) special[name](response, request);
    else if (existsSync(join(folder, name))) response.end(readFileSync(join(folder, name)));
    else response.writeHead(404).end();
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Runs in the page before its scripts, and puts its seed, screen and gamepad in the test's hands. */
function prepare([seed, hertz]) {
  let nextFrame, frames = 0;
  const pixelsOf = (image, width, height) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  };
  window.test = {
    pad: { id: "pad", mapping: "standard", axes: [0, 0], buttons: [] },
    isReady: () => nextFrame !== undefined,
    runUntil(millis) {
      while (frames * 1000 / hertz < millis) nextFrame(frames++ * 1000 / hertz);
    },
    run(count) {
      while (count--) nextFrame(frames++ * 1000 / hertz);
    },
    pixelsOf,
    /** The canvas that the player sees, at the panel's size. */
    shown: () => pixelsOf(document.querySelector("canvas"), game.width, game.height),
    async isShown(file) {
      const expected = await createImageBitmap(await (await fetch(file)).blob());
      return test.shown().join() === pixelsOf(expected, expected.width, expected.height).join();
    },
    queued: [],
  };
  window.requestAnimationFrame = (callback) => nextFrame = callback;
  crypto.getRandomValues = () => [seed];
  navigator.getGamepads = () => [null, test.pad];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    test.queued.push(when);
    start.call(this, when);
  };
}

/** Waits until `condition`, which may be async, holds. */
async function until(condition, what = condition) {
  for (const deadline = Date.now() + 30_000; !await condition();) {
    if (Date.now() > deadline) throw new Error(`waited in vain for ${what}`);
    await new Promise((wake) => setTimeout(wake, 15));
  }
}

module.exports = { NO_OTHER_HOSTS, chromiumPath, launchChromium, onPath, prepare, serve, until };
