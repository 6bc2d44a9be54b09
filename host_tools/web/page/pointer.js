// Passes a finger, the mouse and the wheel on to the game, which decides what they mean.

import { $ } from "./dialogs.js";

const NOTCH_MS = 120; // a trackpad sends a stream of wheel events for one stroke

export function pointer(runner, hold) {
  const canvas = $("canvas");
  let down = false;
  let notched = -Infinity;

  function send(command, event) {
    const box = canvas.getBoundingClientRect();
    const along = (at, size, pixels) => Math.max(0, Math.min(pixels - 1, Math.floor((at * pixels) / size)));
    const x = along(event.clientX - box.left, box.width, canvas.width);
    const y = along(event.clientY - box.top, box.height, canvas.height);
    runner.send(`${command} ${x} ${y}`);
  }

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.button === 2) return hold("mouse", "b");
    if (event.button) return;
    if (event.pointerType !== "mouse") runner.use("taps");
    down = true;
    send("press", event);
  });
  canvas.addEventListener("pointermove", (event) => down && event.isPrimary && send("slide", event));
  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, (event) => {
      if (!event.isPrimary) return;
      hold("mouse");
      if (down) type === "pointerup" ? send("lift", event) : runner.send("cancel");
      down = false;
    });
  }
  canvas.addEventListener("wheel", (event) => {
    if (!event.deltaY || event.ctrlKey || event.timeStamp - notched < NOTCH_MS) return;
    notched = event.timeStamp;
    runner.send(`wheel ${event.deltaY > 0 ? "down" : "up"}`);
  }, { passive: true });

  // Only a screen reader can reach these: see speech.js.
  $("#targets").addEventListener("click", ({ target }) => runner.send(`touch ${target.dataset.middle}`));
}
