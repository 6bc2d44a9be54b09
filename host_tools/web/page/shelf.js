// The player's packs: in localStorage, and mirrored in the folder that the game reads.

import { bytesOf, textOf } from "./files.js";

const FOLDER = "/game/shelf/"; // these three are as in browser/shelf.py
const ARRIVED = "/arrived";
const MOST_BYTES = 65_536;
const KEY = /^pyramid\.pack\.([0-9a-f]{8}\.pack)$/;

const keyOf = (file) => `pyramid.pack.${file}`;

export class Shelf {
  #checking = Promise.resolve(); // the game checks one pack at a time

  /** The folder starts with the site's own packs. An empty stored value removes one. */
  constructor({ game, files }, changed) {
    Object.assign(this, { game, files, changed });
    files.mkdirTree(FOLDER);
    this.given = files.readdir(FOLDER);
    try {
      for (const key of Object.keys(localStorage)) this.#mirror(key, localStorage.getItem(key));
    } catch {
      // Storage is refused, which the save's warning says.
    }
    addEventListener("storage", ({ key, newValue }) => this.#mirror(key, newValue) && changed());
  }

  read(file) {
    return this.files.analyzePath(FOLDER + file).exists ? this.files.readFile(FOLDER + file) : null;
  }

  /** What the game says of a File, with its `bytes` as they would be shelved. It throws a fault. */
  check(file, progress) {
    const checked = this.#checking.then(() => this.#check(file, progress));
    this.#checking = checked.catch(() => {});
    return checked;
  }

  put({ file, bytes, full }) {
    if (full) throw new Error(`the shelf is full, with ${full} packs`);
    this.#store(file, textOf(bytes));
  }

  remove(file) {
    this.#store(file, this.given.includes(file) ? "" : null);
  }

  async #check(file, progress) {
    if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large: the page takes packs of up to 64 KB`);
    this.files.writeFile(ARRIVED, new Uint8Array(await file.arrayBuffer()));
    let news = this.game.check_pack(file.name);
    while ("percent" in news) {
      progress(news.percent);
      await new Promise((resolve) => setTimeout(resolve));
      news = this.game.check_pack(null);
    }
    if (news.fault) throw new Error(`${file.name} is ${news.fault}`);
    return { ...news, bytes: this.files.readFile(ARRIVED) };
  }

  #store(file, text) {
    try {
      if (text === null) localStorage.removeItem(keyOf(file));
      else localStorage.setItem(keyOf(file), text);
    } catch (error) {
      // Where storage is refused, the shelf lasts as long as the tab, as the game does.
      if (error.name === "QuotaExceededError") throw new Error("this browser's storage is full");
    }
    this.#mirror(keyOf(file), text);
    this.changed();
  }

  /** Whether the key is a pack's. */
  #mirror(key, text) {
    const [, file] = KEY.exec(key) ?? [];
    if (!file) return false;
    if (this.read(file)) this.files.unlink(FOLDER + file);
    try {
      if (text) this.files.writeFile(FOLDER + file, bytesOf(text));
    } catch {
      this.files.writeFile(FOLDER + file, text); // no base64, so the game will name it as no pack
    }
    return true;
  }
}
