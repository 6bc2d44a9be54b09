// Loads the firmware, and plays whenever this tab has the game.

import { offerBackups } from "./backups.js";
import { connect } from "./controls.js";
import { $, cover } from "./dialogs.js";
import { followLink } from "./links.js";
import { keepOffline } from "./offline.js";
import { followPackLink, offerPacks } from "./packs.js";
import { Runner } from "./runner.js";
import { loadRuntime } from "./runtime.js";
import { Shelf } from "./shelf.js";
import { Storage } from "./storage.js";
import { Turns } from "./turns.js";

function failed(error) {
  console.error(error);
  const words = window.WebAssembly ? "Check the connection." : "This browser has no WebAssembly.";
  cover(`The game could not be loaded. ${words}`, "Try again", () => location.reload());
}

async function start() {
  const runtime = await loadRuntime();
  const storage = new Storage(runtime.game, () => turns.giveWay());
  const runner = new Runner(runtime, storage);
  const shelf = new Shelf(runtime, () => runner.shelfChanged());
  const turns = new Turns(play, () => runner.stop());

  function play() {
    runner.load(storage.open());
    followLinks();
    runner.turn();
    if (!$("dialog[open]")) $("canvas").focus();
  }

  function followLinks() {
    followPackLink({ runner, shelf });
    followLink(runner);
  }

  connect(runner);
  addEventListener("hashchange", () => runner.playing && followLinks());
  await turns.begin();
  keepOffline();
  return { runner, shelf, storage, turns };
}

const started = start();
started.catch(failed);
offerBackups(started);
offerPacks(started);
window.pyramid = {
  async request(line) {
    const { runner, turns } = await started;
    await turns.first;
    return runner.request(String(line));
  },
};
