// The save, its spare, and copies of earlier ones, in localStorage. docs/formats.md has the keys.

import { warn } from "./dialogs.js";

const KEY = "pyramid.save";
const SPARE = `${KEY}.spare`;
const COPIES = ["", ".2", ".3", ".4", ".5"]; // of each kind, from the newest
const ADVICE = "Your game is not being saved. Export a backup from “Your game” before you leave.";

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

const isFull = (error) => error.name === "QuotaExceededError";

export class Storage {
  #known = null; // what this tab last read or wrote
  #owed = null; // a damaged save, which must be copied before it is overwritten

  /** `overtaken` is called if another tab turns out to have written the save. */
  constructor(game, overtaken) {
    this.game = game;
    this.overtaken = overtaken;
  }

  /** The save to play on. If it is damaged, this says so and stores the best that is left. */
  open() {
    const save = (this.#known = stored(KEY));
    if (!save) return "";
    const { fault, backup } = this.game.examine(save);
    if (!fault) this.#mirror(save);
    if (!fault || fault === "newer") return save;
    const spare = this.game.examine(stored(SPARE) ?? "");
    const [best, remedy] = !spare.fault
      ? [spare.backup, `has been put back from its spare: ${spare.holds}`]
      : [backup ?? "", backup ? "may have lost its last moves or games" : "could not be read, so the game starts afresh"];
    warn("damage", `The save in this browser was damaged. It ${remedy}. “Your game” has a copy of the damaged one.`);
    this.#owed = save;
    if (best) this.write(best);
    return best;
  }

  /** What another tab has stored since this one last looked, if anything. */
  newer() {
    const save = stored(KEY);
    return save && save !== this.#known ? save : null;
  }

  current() {
    return stored(KEY) ?? "";
  }

  write(save) {
    if (this.newer()) return this.overtaken();
    try {
      this.#put(save);
      warn("storage", "");
    } catch (error) {
      warn("storage", `${isFull(error) ? "This browser's storage is full." : "This browser refuses storage."} ${ADVICE}`);
    }
  }

  /** Store `save` in place of `old`, of which a copy is kept. It throws if there is no room. */
  replace(old, save) {
    try {
      this.#keep("replaced", old);
      this.#put(save);
    } catch (error) {
      if (isFull(error)) throw new Error("this browser's storage is full");
      this.write(save); // which says that nothing is being saved
    }
  }

  /** The earlier saves, each as its kind and its contents. */
  copies() {
    const kinds = ["replaced", "damaged"];
    const all = kinds.flatMap((kind) => COPIES.map((age) => [kind, stored(`${KEY}.${kind}${age}`)]));
    return all.filter(([, save]) => save);
  }

  #put(save) {
    if (this.#owed) this.#keep("damaged", this.#owed);
    this.#owed = null;
    localStorage.setItem(KEY, save);
    this.#known = save;
    this.#mirror(save);
  }

  #mirror(save) {
    try {
      localStorage.setItem(SPARE, save);
    } catch {
      localStorage.removeItem(SPARE); // an old spare is worse than none
    }
  }

  #keep(kind, save) {
    const keys = COPIES.map((age) => `${KEY}.${kind}${age}`);
    const saves = [...new Set([save, ...keys.map(stored)])].filter(Boolean).slice(0, keys.length);
    for (let age = saves.length - 1; age >= 0; age--) localStorage.setItem(keys[age], saves[age]);
  }
}
