// Joins the game to the page.
"use strict";

const canvas = document.querySelector("canvas");
const message = document.querySelector("#message");
let hasPanicked = false;

const sources = {
  script: () => `seed ${crypto.getRandomValues(new BigUint64Array(1))[0]}`,
  saves: savedText.read,
};

const sinks = {
  title: (title) => document.title = document.querySelector("h1").textContent = title,
  log: (line) => console.log(line),
  saves: savedText.write,
  notice: (text) => message.textContent = `Saves: ${text}.`,
  panic(text) {
    hasPanicked = true;
    message.textContent = `The game ${text}`;
  },
};

/** Gives each of the panel's pixels a whole number of the screen's. */
function fitCanvas() {
  const { width, height } = canvas.parentElement.getBoundingClientRect();
  const zoom = Math.min(width / canvas.width, height / canvas.height) * devicePixelRatio;
  const scale = (zoom < 1 ? zoom : Math.floor(zoom)) / devicePixelRatio;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
}

function watchPointer(game) {
  let finger = null;
  const report = ({ clientX, clientY }) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    game.point((clientX - left) * scale, (clientY - top) * scale, finger !== null);
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (finger !== null || event.button !== 0) return;
    canvas.setPointerCapture(finger = event.pointerId);
    report(event);
  });
  canvas.addEventListener("pointermove", (event) => event.pointerId === finger && report(event));
  canvas.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== finger) return;
    finger = null;
    report(event);
  });
}

async function play() {
  if (location.protocol === "file:") {
    throw new Error("a browser runs it only from a web server. Try `scanbeam web --serve`");
  }
  const response = await fetch("game.wasm");
  if (!response.ok) throw new Error(`game.wasm gave the status ${response.status}`);
  const game = await startGame(await response.arrayBuffer(), sources, sinks);
  const pollGamepads = watchControls(game.hold);
  const isHeard = game.isAudible ? playSound(game.mix, () => hasPanicked) : () => false;
  watchPointer(game);

  [canvas.width, canvas.height] = [game.width, game.height];
  fitCanvas();
  const context = canvas.getContext("2d", { alpha: false });
  // The clock says when ticks are due, so the pace is the same at any refresh rate.
  requestAnimationFrame(function frame(now) {
    pollGamepads();
    const due = game.takeDueTicks(now);
    for (let tick = 0; tick < due; tick++) {
      game.tick();
      // Sounds run their course unheard, and don't all start at the first gesture.
      if (!isHeard()) game.mix();
    }
    const pixels = due > 0 && game.present();
    if (pixels) context.putImageData(new ImageData(pixels, canvas.width), 0, 0);
    requestAnimationFrame(frame);
  });
}

new ResizeObserver(fitCanvas).observe(canvas.parentElement);
addEventListener("resize", fitCanvas);
play().catch((error) => hasPanicked || (message.textContent = `The game did not start: ${error.message}.`));
