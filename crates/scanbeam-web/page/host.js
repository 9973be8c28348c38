// Joins the game to the page.
"use strict";

let game;
/** "loading", "playing", "paused" or "failed". */
let state = "loading";

/** Covers the picture with words, or with none uncovers it. */
function showStatus(words, offersRetry = false) {
  document.querySelector("#veil").hidden = !words;
  document.querySelector("#status").textContent = words;
  document.querySelector("#retry").hidden = !offersRetry;
}

function fail(words) {
  if (state !== "failed") showStatus(words, true);
  state = "failed";
}

function resume() {
  if (state !== "paused" || document.hidden || document.querySelector("dialog[open]")) return false;
  state = "playing";
  showStatus("");
  // In a frame, this keeps the keys from the page around it.
  focus();
  return true;
}

const sources = {
  name: () => packageName,
  script: () => `seed ${crypto.getRandomValues(new BigUint64Array(1))[0]}`,
  saves: savedText.read,
};

const sinks = {
  title: (title) => document.title = document.querySelector("h1").textContent = title,
  log: (line) => console.log(line),
  saves: savedText.write,
  notice: (text) => message.textContent = `Saves: ${text}.`,
  panic: (text) => fail(`The game has stopped\nIt ${text}`),
};

/** Pauses whenever the player's attention goes elsewhere. Returns the function that polls gamepads. */
function watchPlayer(module) {
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const controls = watchControls((buttons) => game.hold(buttons), resume);
  const pause = (words = `Paused\n${isTouched ? "Tap" : "Click or press a key"} to play`) => {
    // The browser tells nobody of a key that is let go in a menu or another window.
    controls.release();
    if (state === "failed") return;
    state = "paused";
    showStatus(words);
  };
  const leave = () => state === "playing" && pause();
  addEventListener("blur", leave);
  document.addEventListener("visibilitychange", leave);
  // A thumb that rests on the pad is not asking for a menu.
  let isFinger = false;
  addEventListener("pointerdown", ({ pointerType }) => isFinger = pointerType === "touch");
  addEventListener("contextmenu", (event) => isFinger ? event.preventDefault() : leave());

  watchTouches((...touch) => game.point(...touch));
  watchSavesDialog(leave, async (text) => {
    game.importSaves(text);
    game = await startGame(module, sources, sinks);
    showFirstFrame();
  });
  if (!document.hasFocus() || document.hidden) {
    pause(isTouched ? "Tap to play" : "Click to play");
    showFirstFrame();
  }
  return watchGamepads(controls.setGamepads, pause);
}

function showFrame() {
  const pixels = game.present();
  if (pixels) showPicture(pixels);
  document.querySelector("#open-saves").hidden = !game.usesSaves();
}

function showFirstFrame() {
  game.tick();
  showFrame();
}

async function play() {
  const module = await downloadGame(showStatus);
  game = await startGame(module, sources, sinks).catch((error) => {
    console.error(error);
    throw new Error("Its files do not go together. Try again. If this is your game, upload all of them again.");
  });
  setPanelSize(game);
  state = "playing";
  showStatus("");
  const pollGamepads = watchPlayer(module);
  const isHeard = game.isAudible ? playSound(() => game.mix(), () => state === "playing") : () => false;

  // The clock says when ticks are due, so the pace is the same at any refresh rate.
  requestAnimationFrame(function frame(now) {
    pollGamepads(state === "paused");
    // They are taken in a pause too, so that its time is not made up.
    const due = game.takeDueTicks(now);
    if (due > 0 && state === "playing") {
      for (let tick = 0; tick < due; tick++) {
        game.tick();
        // Sounds run their course unheard, and don't all start at the first gesture.
        if (!isHeard()) game.mix();
      }
      showFrame();
    }
    requestAnimationFrame(frame);
  });
}

if (missingFiles.length === 0) play().catch((error) => fail(`The game did not start\n${error.message}`));
