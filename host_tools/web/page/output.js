// What the game puts out: pixels and tones.

import { $ } from "./dialogs.js";

// The panel's pixels are RGB565 with the high byte first. This maps each to the canvas's RGBA.
const COLOURS = Uint32Array.from({ length: 65536 }, (_, swapped) => {
  const value = (swapped >> 8) | ((swapped & 255) << 8);
  const scaled = (shift, most) => Math.floor((((value >> shift) & most) * 255) / most);
  return 0xff000000 | (scaled(0, 31) << 16) | (scaled(5, 63) << 8) | scaled(11, 31);
});

const canvas = $("canvas");
const context = canvas.getContext("2d", { alpha: false });

/** Paint whole rows of the screen, from `top` down. */
export function paint(rows, { top, width, height }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  $("#glass").style.setProperty("--shape", width / height);
  const image = context.createImageData(width, rows.length / width);
  const rgba = new Uint32Array(image.data.buffer);
  for (let i = 0; i < rows.length; i++) rgba[i] = COLOURS[rows[i]];
  context.putImageData(image, 0, top);
}

/** The page's own buttons follow the screen that is showing. */
export function follow(screen) {
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  $("[data-command=start] span").textContent = screen === "table" ? "Menu" : "Back";
}

/** The height of the room for the game over its width, or 0 unless the window is upright. */
export function upright() {
  const room = $("#handheld").getBoundingClientRect();
  return matchMedia("(orientation: portrait)").matches ? room.height / room.width : 0;
}

let audio, oscillator, gain;
let sounding = 0;

/** A browser allows sound only once the player has touched the page. */
export function allowSound() {
  if (!audio && window.AudioContext) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: "triangle" });
    gain = new GainNode(audio, { gain: 0 });
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start();
  }
  audio?.resume();
}

export function stopSound() {
  tone(0);
  audio?.suspend();
}

export function tone(hertz, quiet) {
  if (!audio || hertz === sounding) return;
  sounding = hertz;
  if (hertz) oscillator.frequency.setValueAtTime(hertz, audio.currentTime);
  gain.gain.setTargetAtTime(hertz ? (quiet ? 0.04 : 0.14) : 0, audio.currentTime, 0.003);
}
