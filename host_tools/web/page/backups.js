// The dialog “Your game”: the link to this game, backups, and the way back to earlier saves.

import { $, button, confirmed } from "./dialogs.js";
import { bytesOf, download, textOf } from "./files.js";

const MOST_BYTES = 4096; // a board's whole nvm
const FAULTS = {
  foreign: "is not a Pyramid backup",
  damaged: "is damaged",
  newer: "is from a newer version of the game",
};

/** The save as it is now: this tab's if it has the game, and else the one that is stored. */
function currentSave({ runner, storage }) {
  if (runner.playing) runner.flush(); // by which it learns whether another tab has written
  return runner.playing && !storage.newer() ? runner.game.save() : storage.current();
}

function exportBackup(site) {
  const save = currentSave(site);
  const { fault, backup } = site.runner.game.examine(save);
  if (!backup) throw new Error(save ? `the save ${FAULTS[fault]}` : "there is no save yet");
  return download("pyramid.save", bytesOf(backup));
}

async function importBackup(site, file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} ${FAULTS.foreign}`);
  const save = textOf(new Uint8Array(await file.arrayBuffer()));
  const { fault } = site.runner.game.examine(save);
  if (fault) throw new Error(`${file.name} ${FAULTS[fault]}`);
  return (await replace(site, save, file.name)) ? `Imported ${file.name}.` : "";
}

/** Whether the player agreed to it. */
async function replace(site, save, name) {
  const { runner, storage, turns } = site;
  const { backup, holds } = runner.game.examine(save);
  const here = runner.game.examine(currentSave(site)).holds ?? "nothing";
  const words = `${name} holds ${holds}. It will replace the game, stars and statistics in this browser: ${here}. A copy of those is kept.`;
  if (!(await confirmed(words, "Replace them"))) return false;
  const old = currentSave(site);
  await turns.take();
  storage.replace(runner.game.examine(old).backup ?? old, backup);
  runner.load(backup);
  runner.turn();
  return true;
}

function copyRow(site, report, [kind, save]) {
  const { backup, holds } = site.runner.game.examine(save);
  const row = document.createElement("li");
  const offer = (label, action) => row.append(button(label, () => report(action)));
  row.append(`${kind === "damaged" ? "Damaged" : "Replaced"}: ${holds ?? "it cannot be read"}. `);
  if (backup) {
    offer("Put it back", async () => ((await replace(site, save, "That save")) ? "It has been put back." : ""));
  }
  if (!backup || kind === "damaged") offer("Download", () => download(`pyramid-${kind}.txt`, save));
  return row;
}

/** `started` resolves once the game has loaded. What is asked for before then waits for it. */
export function offerBackups(started) {
  const loaded = () => started.catch(() => Promise.reject(new Error("the game could not be loaded")));

  async function report(action) {
    $("#outcome").textContent = "One moment…";
    try {
      const site = await loaded();
      $("#outcome").textContent = await action(site);
      show(site);
    } catch (error) {
      $("#outcome").textContent = `Nothing was changed: ${error.message}.`;
    }
  }

  function show(site) {
    const { runner, storage } = site;
    $("#share").hidden = !runner.playing;
    if (runner.playing) $("#link").value = `${location.origin}${location.pathname}?${runner.game.link()}`;
    const rows = storage.copies().map((copy) => copyRow(site, report, copy));
    $("#copies").hidden = !rows.length;
    $("#copies ul").replaceChildren(...rows);
  }

  $("[data-opens=yours]").addEventListener("click", () => {
    $("#outcome").textContent = "";
    started.then(show, () => {});
  });
  $("#link").addEventListener("click", () => $("#link").select());
  $("#export").addEventListener("click", () => report(exportBackup));
  $("#import").addEventListener("click", () => $("#file").click());
  $("#file").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (file) await report((site) => importBackup(site, file));
    target.value = "";
  });
}
