// Keys, the page's buttons and gamepads, as the handheld's buttons and console commands.
// The keys and pad buttons are those of the PC's window.

import { $ } from "./dialogs.js";
import { allowSound } from "./output.js";
import { pointer } from "./pointer.js";

const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  enter: "a", " ": "a", a: "a", b: "b", d: "b", u: "select", escape: "start", p: "start",
  backspace: "select", "ctrl+z": "select",
};
const COMMANDS = { h: "offer_hint", t: "tracker", f: "finish", "ctrl+y": "redo", "ctrl+shift+z": "redo" };
const PAD = { 0: "a", 1: "b", 2: "select", 8: "select", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right" };
const PAD_HINT = 3;
const STICK = [["left", "right"], ["up", "down"]];

/** What the prompts name until something is used. A desktop has a picture of a gamepad. */
export function firstControls() {
  if (matchMedia("(pointer: coarse)").matches) return "taps";
  return $(".grip").offsetParent ? "gamepad" : "keys";
}

export function connect(runner) {
  const held = new Map(); // each key or other input that is down, and its button

  function hold(source, name) {
    if (held.get(source) === name) return;
    if (name && /^(pad|stick)/.test(source)) runner.use("gamepad");
    for (const [button, down] of [[held.get(source), false], [name, true]]) {
      if (!button) continue;
      $(`[data-button=${button}]`).classList.toggle("down", down);
      runner.button(button, down);
    }
    name ? held.set(source, name) : held.delete(source);
  }

  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, allowSound, true);
  addEventListener("blur", () => [...held.keys()].forEach((source) => hold(source)));
  keyboard(runner, hold);
  pointer(runner, hold);
  pageButtons(runner, hold);
  gamepads(runner, hold);
}

/** A letter of another alphabet goes by its place on the keyboard. */
function nameOf({ key = "", code = "" }) {
  const byPlace = /^[ -~]+$/.test(key) ? null : code.match(/^(?:Key|Digit)(.)$/);
  return (byPlace?.[1] ?? key).toLowerCase();
}

function keyboard(runner, hold) {
  addEventListener("keydown", (event) => {
    const control = event.ctrlKey || event.metaKey;
    const key = (control ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + nameOf(event);
    const pressesButton = event.target.matches("button") && ["enter", " "].includes(key);
    if ($("dialog[open]") || event.altKey || pressesButton) return;
    let command = /^\d$/.test(key) ? `type ${key}` : COMMANDS[key];
    if (key === "backspace" && document.body.dataset.screen === "deal") command = "type";
    if (!command && !KEYS[key]) return;
    event.preventDefault();
    if (event.repeat) return;
    runner.use("keys");
    command ? runner.send(command) : hold(event.code, KEYS[key]);
  });
  addEventListener("keyup", (event) => {
    hold(event.code);
    if (event.key === "Meta") hold("KeyZ"); // a Mac sends no keyup for a key let go under Command
  });
}

function pageButtons(runner, hold) {
  for (const button of document.querySelectorAll("[data-button], [data-command]")) {
    const { button: name, command } = button.dataset;
    button.addEventListener("mousedown", (event) => event.preventDefault()); // the keys stay the game's
    if (command) {
      const once = command === "start"; // the second half of a double tap would close the menu
      button.addEventListener("click", (event) => (once && event.detail > 1) || runner.send(command));
      continue;
    }
    button.addEventListener("pointerdown", () => hold(button, name));
    for (const type of ["pointerup", "pointerleave"]) button.addEventListener(type, () => hold(button));
    button.addEventListener("click", (event) => event.detail || runner.send(name)); // by a key
  }
}

function gamepads(runner, hold) {
  let polling = false;
  let hinting = false;

  function poll() {
    const pad = navigator.getGamepads().find(Boolean);
    for (const [index, name] of Object.entries(PAD)) {
      hold(`pad ${index}`, pad?.buttons[index]?.pressed ? name : undefined);
    }
    STICK.forEach((names, axis) => {
      const tilt = pad?.axes[axis] ?? 0;
      if (Math.abs(tilt) < 0.37) hold(`stick ${axis}`);
      if (Math.abs(tilt) > 0.61) hold(`stick ${axis}`, names[Number(tilt > 0)]);
    });
    if (pad?.buttons[PAD_HINT]?.pressed && !hinting) runner.send("offer_hint");
    hinting = pad?.buttons[PAD_HINT]?.pressed;
    polling = Boolean(pad);
    if (polling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => polling || poll());
}
