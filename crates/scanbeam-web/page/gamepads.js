// Gamepads. Where the browser does not know one's layout, the player shows it, once.
"use strict";

// By index in the standard layout.
const STANDARD_BUTTONS = {
  0: "a", 1: "b", 2: "b", 8: "select", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right",
};
const LEAN = 0.4;

/**
 * Calls `report` when the buttons change, and `ask` with words for the player, which pauses the
 * game. Returns the function that polls, which is told whether the game is still paused.
 */
function watchGamepads(report, ask) {
  const setUpButton = document.querySelector("#set-up-gamepad");
  const layouts = new Map();
  const storageKey = (id) => `scanbeam gamepad ${id}`;
  let lesson = null;
  let reported = 0;

  const layoutOf = ({ id }) => {
    if (!layouts.has(id)) layouts.set(id, attempt(() => JSON.parse(localStorage.getItem(storageKey(id)))));
    return layouts.get(id);
  };
  const teach = (pad) => {
    if (!lesson && pad.buttons.some(({ pressed }) => pressed)) lesson = { id: pad.id, steps: learnLayout(pad, ask) };
    const { done, value } = lesson?.id === pad.id ? lesson.steps.next(pad) : {};
    if (!done) return;
    lesson = null;
    layouts.set(pad.id, value);
    attempt(() => localStorage.setItem(storageKey(pad.id), JSON.stringify(value)));
  };
  setUpButton.addEventListener("click", () => {
    setUpButton.blur();
    lesson = null;
    layouts.forEach((_, id) => layouts.set(id, null));
    ask("Set up the gamepad\nPress any of its buttons");
  });

  return (isPaused) => {
    if (!isPaused) lesson = null;
    const pads = attempt(() => navigator.getGamepads().filter(Boolean)) ?? [];
    let buttons = 0;
    for (const pad of pads) {
      if (pad.mapping === "standard") {
        buttons |= leaning(pad.axes[0], pad.axes[1], LEAN);
        pad.buttons.forEach(({ pressed }, index) => buttons |= pressed && BUTTON[STANDARD_BUTTONS[index]]);
      } else if (layoutOf(pad)) {
        for (const [name, control] of Object.entries(layoutOf(pad))) buttons |= isActive(pad, control) && BUTTON[name];
      } else {
        teach(pad);
      }
    }
    setUpButton.hidden = pads.every(({ mapping }) => mapping === "standard");
    if (buttons !== reported) report(reported = buttons);
  };
}

/** What `use` returns, or null: a frame may be forbidden gamepads, and any page storage. */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Asks for each button in turn, and returns the control of each. It is handed the pad on each frame. */
function* learnLayout(pad, ask) {
  ask("Set up the gamepad\nLet go of its buttons");
  while (pad.buttons.some(({ pressed }) => pressed)) pad = yield;
  const [rests, layout] = [[...pad.axes], {}];
  for (const name of ["Up", "Down", "Left", "Right", "A", "B", "Start", "Select"]) {
    const isOptional = ["Start", "Select"].includes(name);
    ask(`Set up the gamepad\nPress ${name}${isOptional ? ", or A if it has none" : ""}`);
    let control, isTaken;
    do {
      while (!(control = movedControl(pad, rests))) pad = yield;
      isTaken = Object.values(layout).some((known) => isActive(pad, known));
      while (isActive(pad, control)) pad = yield;
    } while (isTaken && !isOptional);
    if (!isTaken) layout[name.toLowerCase()] = control;
  }
  ask("The gamepad is ready\nPress A to play");
  return layout;
}

function movedControl({ buttons, axes }, rests) {
  const button = buttons.findIndex(({ pressed }) => pressed);
  if (button >= 0) return { button };
  const axis = axes.findIndex((value, index) => isHat(rests[index]) ? !isHat(value) : Math.abs(value - rests[index]) > 0.6);
  return axis >= 0 && { axis, rest: rests[axis], value: axes[axis] };
}

/** A D-pad can be one axis, which has its eight directions from -1 to 1 and rests beyond them. */
const isHat = (rest) => Math.abs(rest) > 1.1;

function isActive({ buttons, axes }, { button, axis, rest, value }) {
  if (button !== undefined) return Boolean(buttons[button]?.pressed);
  if (!isHat(rest)) return (axes[axis] - rest) * Math.sign(value - rest) > LEAN;
  const eighthsApart = Math.round(Math.abs(axes[axis] - value) * 3.5);
  return !isHat(axes[axis]) && [0, 1, 7].includes(eighthsApart);
}
