// Keeps the game running: gives it time, takes what it puts out, and lets it sleep.

import { $, cover } from "./dialogs.js";
import { follow, paint, stopSound, tone, upright } from "./output.js";
import { announce } from "./speech.js";

// After a script's request, real time waits this long, so that a script plays as it does on a PC.
const SCRIPT_PAUSE_MS = 1000;

export class Runner {
  #timer = 0;
  #last = performance.now(); // the game has had the time up to here
  #stopped = false;

  constructor(game, storage) {
    this.game = game;
    this.storage = storage;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hide() : this.#show()));
    addEventListener("pagehide", () => this.#hide());
    new ResizeObserver(() => this.#fit()).observe($("#handheld"));
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
    stopSound();
  }

  button(name, down) {
    this.#input(() => this.game.button(name, down));
  }

  send(command) {
    this.#input(() => this.game.send(command));
  }

  /** Say what the player is about to use, for the prompts: "taps", "keys" or "gamepad". */
  use(controls) {
    if (!this.#stopped) this.game.use(controls);
  }

  /** A line of headless play, or any command of the console. Returns the reply. */
  request(line) {
    if (this.#stopped) throw new Error("The game has stopped in this tab.");
    const [word] = line.trim().split(/\s+/);
    if (word === "power") this.game.power();
    const looks = ["", "power", "shot"].includes(word) || word.startsWith("#");
    const reply = JSON.parse(this.game.request(looks ? "state" : line));
    this.#deliver();
    const pause = word === "state" ? 0 : SCRIPT_PAUSE_MS;
    this.#last = Math.max(this.#last, performance.now() + pause);
    this.#sleep(this.#last - performance.now());
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  turn() {
    if (this.#stopped) return;
    const ms = Math.max(0, Math.floor(performance.now() - this.#last));
    this.#last += ms;
    try {
      const idle = this.game.advance(ms);
      this.#deliver();
      this.#sleep(idle);
    } catch (error) {
      console.error(error);
      this.stop();
      cover("The game has stopped on an error. Your save is kept.", "Start again", () => location.reload());
    }
  }

  #fit() {
    if (this.#stopped) return;
    this.game.fit(upright());
    this.turn();
  }

  #input(give) {
    if (this.#stopped) return;
    this.#last = Math.min(this.#last, performance.now());
    give();
    this.turn();
  }

  #sleep(ms) {
    clearTimeout(this.#timer);
    if (!document.hidden && !this.#stopped) this.#timer = setTimeout(() => this.turn(), ms);
  }

  #deliver() {
    const news = JSON.parse(this.game.news());
    if (news.painted) {
      const pixels = this.game.pixels();
      const buffer = pixels.getBuffer("u16");
      paint(buffer.data, ...news.painted);
      buffer.release();
      pixels.destroy();
      follow(news.screen);
    }
    if (news.spoken) announce(news.screen, news.spoken);
    tone(news.hertz, news.quiet);
    if (news.save) this.storage.write(news.save);
  }

  #hide() {
    if (this.#stopped) return;
    clearTimeout(this.#timer);
    this.game.flush();
    this.#deliver();
    stopSound();
  }

  #show() {
    this.#last = performance.now(); // the time spent hidden never happened
    this.turn();
  }
}
