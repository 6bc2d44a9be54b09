// One tab at a time has the game. The others wait for it to close, or take the game from it.

import { cover } from "./dialogs.js";

const LOCK = "pyramid.save";

export class Turns {
  mine = false;
  #play;
  #stop;
  #release = () => {};
  #waiting = new AbortController();

  /** `play` is called each time that this tab gets the game, and `stop` each time it loses it. */
  constructor(play, stop) {
    let played;
    this.first = new Promise((resolve) => (played = resolve));
    this.#play = () => played(play());
    this.#stop = stop;
  }

  async begin() {
    if (!(await this.#ask({ ifAvailable: true }))) this.#wait();
  }

  async take() {
    this.#waiting.abort();
    if (!this.mine) await this.#ask({ steal: true });
  }

  giveWay() {
    if (!this.mine) return;
    this.mine = false;
    this.#stop();
    this.#release();
    this.#wait();
  }

  /** A hidden tab stays out of the queue, or it would get the game whenever the other reloads. */
  #wait() {
    cover("The game is open in another tab.", "Play here", () => this.take());
    this.#waiting.abort();
    const { signal } = (this.#waiting = new AbortController());
    if (navigator.locks && !document.hidden) this.#ask({ signal });
    document.addEventListener("visibilitychange", () => this.#wait(), { signal });
  }

  /** Resolves to whether this tab now plays. Only a secure page has locks: see `Storage.write`. */
  async #ask(options) {
    const granted = await new Promise((resolve) => {
      if (!navigator.locks) return resolve(true);
      let held = false;
      const hold = (lock) => {
        resolve((held = Boolean(lock)));
        return lock && new Promise((release) => (this.#release = release));
      };
      // Where storage is refused, so are locks, and there is no save to guard.
      const failed = (error) => (held ? this.giveWay() : resolve(error.name !== "AbortError"));
      navigator.locks.request(LOCK, options, hold).catch(failed);
    });
    if (!granted) return false;
    this.#waiting.abort();
    this.mine = true;
    this.#play();
    return true;
  }
}
