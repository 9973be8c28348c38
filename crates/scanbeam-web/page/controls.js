// The keyboard and the on-screen pad, as one byte of buttons.
"use strict";

const BUTTON = { up: 1, down: 2, left: 4, right: 8, a: 16, b: 32, start: 64, select: 128 };
const DIRECTIONS = BUTTON.up | BUTTON.down | BUTTON.left | BUTTON.right;

const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  KeyA: "a", Space: "a", KeyX: "a", KeyB: "b", KeyS: "b", KeyZ: "b",
  Enter: "start", NumpadEnter: "start", Backspace: "select",
};

/** Which of eight ways a stick or a thumb leans, if by more than `least`. */
function leaning(x, y, least) {
  least = Math.max(least, Math.tan(Math.PI / 8) * Math.max(Math.abs(x), Math.abs(y)));
  return (y < -least && BUTTON.up) | (y > least && BUTTON.down)
    | (x < -least && BUTTON.left) | (x > least && BUTTON.right);
}

/**
 * Calls `report` with all that is held, on every change. A press first calls `resume`, which says
 * whether it ended a pause. Then only its directions reach the game.
 */
function watchControls(report, resume) {
  const held = new Map();
  let usedUp = 0;
  const set = (source, buttons) => {
    const isPress = buttons & ~held.get(source);
    if (buttons) held.set(source, buttons); else held.delete(source);
    const all = [...held.values()].reduce((a, b) => a | b, 0);
    usedUp = all & (isPress && resume() ? ~DIRECTIONS : usedUp);
    for (const element of document.querySelectorAll("[data-button]")) {
      element.classList.toggle("held", (all & BUTTON[element.dataset.button]) !== 0);
    }
    report(all & ~usedUp);
  };
  const release = () => held.forEach((_, source) => source !== "gamepads" && set(source, 0));
  watchKeys(set, release);
  watchThumbs(set, held);
  addEventListener("pointerdown", (event) => event.button === 0 && !isForPage(event) && resume());
  return { release, setGamepads: (buttons) => set("gamepads", buttons) };
}

/** Whether an event is meant for the page's own buttons, and not for the game. */
function isForPage({ target }) {
  return Boolean(target.closest?.("button") || document.querySelector("dialog[open]"));
}

function watchKeys(set, release) {
  addEventListener("keydown", (event) => {
    // On a Mac, a key that is let go while Command is down sends nothing.
    if (event.metaKey) release();
    // The letter on the key counts before its place, which differs from country to country.
    const name = KEYS[`Key${event.key.toUpperCase()}`] ?? KEYS[event.code];
    if (!name || event.ctrlKey || event.metaKey || event.altKey || isForPage(event)) return;
    event.preventDefault();
    if (!event.repeat) set(event.code, BUTTON[name]);
  });
  addEventListener("keyup", (event) => set(event.code, 0));
}

/** A thumb that comes down on the cross steers wherever it goes. Another keeps the last button that it was on. */
function watchThumbs(set, held) {
  const cross = document.querySelector("#cross");
  const thumbs = new Map();
  const onCross = ({ clientX, clientY }) => {
    const { left, top, width, height } = cross.getBoundingClientRect();
    return leaning((clientX - left) / width - 0.5, (clientY - top) / height - 0.5, 1 / 8);
  };
  const onButton = ({ clientX, clientY, pointerId }) =>
    BUTTON[document.elementFromPoint(clientX, clientY)?.closest("b")?.dataset.button] ?? held.get(pointerId);
  const follow = (event) => thumbs.has(event.pointerId) && set(event.pointerId, thumbs.get(event.pointerId)(event));

  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.target.closest("main") || isForPage(event)) return;
    thumbs.set(event.pointerId, cross.contains(event.target) ? onCross : onButton);
    follow(event);
  });
  addEventListener("pointermove", follow);
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ pointerId }) => thumbs.delete(pointerId) && set(pointerId, 0));
  }
}
