// Keeps the game running: gives it time, takes what it puts out, and lets it sleep.

import { firstControls } from "./controls.js";
import { $, cover } from "./dialogs.js";
import { guardProgress } from "./eviction.js";
import { follow, paint, stopSound, tone, upright } from "./output.js";
import { announce } from "./speech.js";

// After a script's request, real time waits this long, so that a script plays as it does on a PC.
const SCRIPT_PAUSE_MS = 1000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const isAway = () => document.hidden || Boolean($("dialog[open]"));

export class Runner {
  playing = false;
  #timer = 0;
  #last = 0; // the game has had the time up to here
  #away = false; // the player is, so no time passes
  #date = "";

  constructor({ game, files }, storage) {
    Object.assign(this, { game, files, storage });
    document.addEventListener("visibilitychange", () => this.#comeOrGo());
    new MutationObserver(() => this.#comeOrGo()).observe(document.body, { subtree: true, attributeFilter: ["open"] });
    addEventListener("pagehide", () => this.flush());
    new ResizeObserver(() => this.#input(() => game.fit(upright()))).observe($("#handheld"));
    reducedMotion.addEventListener("change", () => this.#input(() => game.keep_still(reducedMotion.matches)));
  }

  /** Switch on with this save. Nothing runs before the next `turn`. */
  load(save) {
    this.#tellDate();
    this.game.load(save, firstControls(), upright());
    this.game.keep_still(reducedMotion.matches);
    this.playing = true;
    this.#last = performance.now();
    this.#away = isAway();
    cover("");
  }

  stop() {
    this.playing = false;
    clearTimeout(this.#timer);
    stopSound();
  }

  button(name, down) {
    if (!down || !this.#away) this.#input(() => this.game.button(name, down));
  }

  send(command) {
    if (!this.#away) this.#input(() => this.game.send(command));
  }

  /** Say what the player is about to use, for the prompts: "taps", "keys" or "gamepad". */
  use(controls) {
    if (this.playing) this.game.use(controls);
  }

  shelfChanged() {
    this.#input(() => this.game.shelf_changed());
  }

  /** Store the clock too, which a move stores only to the second. */
  flush() {
    if (!this.playing) return;
    this.game.flush();
    this.#deliver();
  }

  /** A line of headless play, or any command of the console. Returns the reply. */
  request(line) {
    if (!this.playing) throw new Error("The game has stopped in this tab.");
    const [word] = line.trim().split(/\s+/);
    this.#tellDate();
    if (word === "power") this.game.power();
    this.game.ask(["", "power", "shot"].includes(word) || word.startsWith("#") ? "state" : line);
    let answer = "";
    while (!answer) answer = this.game.answer();
    this.#deliver();
    const pause = word === "state" ? 0 : SCRIPT_PAUSE_MS;
    this.#last = Math.max(this.#last, performance.now() + pause);
    this.#sleep(this.#last - performance.now());
    const reply = JSON.parse(answer);
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  turn() {
    if (!this.playing) return;
    const ms = this.#away ? 0 : Math.max(0, Math.floor(performance.now() - this.#last));
    this.#last += ms;
    try {
      this.#tellDate();
      const idle = this.game.advance(ms);
      this.#deliver();
      this.#sleep(idle);
    } catch (error) {
      console.error(error);
      this.stop();
      cover("The game has stopped on an error. Your save is kept.", "Start again", () => location.reload());
    }
  }

  #input(give) {
    if (!this.playing) return;
    this.#last = Math.min(this.#last, performance.now());
    give();
    this.turn();
  }

  /** Behind a dialog the game finishes what it is painting, and then rests. */
  #sleep(ms) {
    clearTimeout(this.#timer);
    const rests = document.hidden || (this.#away && ms > 0);
    if (this.playing && !rests) this.#timer = setTimeout(() => this.turn(), ms);
  }

  #deliver() {
    const { painted, screen, spoken, hertz, quiet, save } = this.game.news();
    if (painted) {
      paint(new Uint16Array(this.files.readFile(painted.file).buffer), painted);
      follow(screen);
    }
    if (spoken) announce(screen, spoken);
    tone(this.#away ? 0 : hertz, quiet);
    if (save) {
      this.storage.write(save);
      guardProgress(this.game);
    }
  }

  #tellDate() {
    const now = new Date();
    if (this.#date === now.toDateString()) return;
    this.#date = now.toDateString();
    this.game.set_date(now.getFullYear(), now.getMonth() + 1, now.getDate());
  }

  #comeOrGo() {
    this.turn();
    if (this.#away) this.#last = performance.now(); // the time spent away never happened
    this.#away = isAway();
    if (this.#away) {
      this.flush();
      stopSound();
    }
    this.#sleep(0);
  }
}
