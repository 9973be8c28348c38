// The keyboard, gamepads and the on-screen pad, as one byte of buttons.
"use strict";

const BUTTON = { up: 1, down: 2, left: 4, right: 8, a: 16, b: 32, start: 64, select: 128 };

const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  Space: "a", KeyX: "a", KeyS: "b", KeyZ: "b",
  Enter: "start", NumpadEnter: "start", Backspace: "select",
};

// By index in the standard gamepad layout.
const PAD_BUTTONS = {
  0: "a", 1: "b", 2: "b", 8: "select", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right",
};

/** The directions of a stick or a thumb that leans by more than `least`. */
function leaning(x, y, least) {
  return (y < -least && BUTTON.up) | (y > least && BUTTON.down)
    | (x < -least && BUTTON.left) | (x > least && BUTTON.right);
}

/** Calls `report` with all that is held, on every change. Returns the function that polls gamepads. */
function watchControls(report) {
  const held = new Map();
  const set = (source, buttons) => {
    if (buttons) held.set(source, buttons); else held.delete(source);
    const all = [...held.values()].reduce((a, b) => a | b, 0);
    for (const element of document.querySelectorAll("[data-button]")) {
      element.classList.toggle("held", (all & BUTTON[element.dataset.button]) !== 0);
    }
    report(all);
  };

  addEventListener("keydown", (event) => {
    if (!KEYS[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    set(event.code, BUTTON[KEYS[event.code]]);
  });
  addEventListener("keyup", (event) => set(event.code, 0));
  addEventListener("blur", () => [...held.keys()].forEach((source) => set(source, 0)));

  // A thumb slides from button to button, so what counts is where it is now.
  const under = ({ clientX, clientY }) => {
    const element = document.elementFromPoint(clientX, clientY);
    if (element?.id !== "cross") return BUTTON[element?.dataset.button];
    const { left, top, width, height } = element.getBoundingClientRect();
    return leaning((clientX - left) / width - 0.5, (clientY - top) / height - 0.5, 1 / 6);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, (event) => set(event.pointerId, event.buttons && under(event)));
  }
  addEventListener("contextmenu", (event) => event.pointerType === "touch" && event.preventDefault());

  return () => {
    let buttons = 0;
    for (const pad of gamepads()) {
      buttons |= leaning(pad.axes[0], pad.axes[1], 0.4);
      pad.buttons.forEach(({ pressed }, index) => buttons |= pressed && BUTTON[PAD_BUTTONS[index]]);
    }
    if (buttons !== (held.get("gamepads") ?? 0)) set("gamepads", buttons);
  };
}

function gamepads() {
  try {
    return navigator.getGamepads().filter(Boolean);
  } catch {
    // The page is in a frame that may not use them.
    return [];
  }
}
