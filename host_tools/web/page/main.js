// Loads the firmware, and plays whenever this tab has the game.

import { offerBackups } from "./backups.js";
import { connect } from "./controls.js";
import { $, cover } from "./dialogs.js";
import { followLink } from "./links.js";
import { keepOffline } from "./offline.js";
import { Runner } from "./runner.js";
import { loadRuntime } from "./runtime.js";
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
  const turns = new Turns(play, () => runner.stop());

  function play() {
    runner.load(storage.open());
    followLink(runner);
    runner.turn();
    if (!$("dialog[open]")) $("canvas").focus();
  }

  connect(runner);
  addEventListener("hashchange", () => runner.playing && followLink(runner));
  await turns.begin();
  keepOffline();
  return { runner, storage, turns };
}

const started = start();
started.catch(failed);
offerBackups(started);
window.pyramid = {
  async request(line) {
    const { runner, turns } = await started;
    await turns.first;
    return runner.request(String(line));
  },
};
