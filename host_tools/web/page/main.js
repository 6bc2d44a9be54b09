// Loads Python and the firmware, and starts the game.

import { connect, firstControls } from "./controls.js";
import { $, cover } from "./dialogs.js";
import { upright } from "./output.js";
import { Runner } from "./runner.js";
import { followLink, offerSharing } from "./sharing.js";
import { Storage } from "./storage.js";

const ROOT = "/game";

/** Run `load` while the progress bar counts the bytes that are fetched, Pyodide's own too. */
async function withProgress(load) {
  const plain = window.fetch;
  const bar = $("#cover progress");
  const count = () => new WritableStream({ write: (chunk) => void (bar.value += chunk.length) });
  const failure = new Promise((_, fail) => {
    // Pyodide only logs some failures, and would wait for ever.
    window.fetch = async (...request) => {
      const response = await plain(...request).catch(fail);
      if (!response?.ok) fail(new Error(`${request[0]} is missing.`));
      response.clone().body.pipeTo(count()).catch(fail);
      return response;
    };
  });
  try {
    return await Promise.race([load(), failure]);
  } finally {
    window.fetch = plain;
  }
}

async function loadFirmware() {
  if (!window.WebAssembly) throw new Error("This browser has no WebAssembly.");
  const [python, archive] = await Promise.all([
    import("./pyodide/pyodide.mjs").then(({ loadPyodide }) => loadPyodide()),
    fetch("game.zip").then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(archive, "zip", { extractDir: ROOT });
  // Screens are loaded again each time that they open, so what was compiled is kept.
  python.runPython(`import sys; sys.path.insert(0, "${ROOT}"); sys.dont_write_bytecode = False`);
  return python.pyimport("host_tools.web.browser.game");
}

async function start() {
  let runner;
  const storage = new Storage(() => runner?.stop());
  const firmware = await withProgress(loadFirmware);
  await storage.claim();
  runner = new Runner(firmware.Game(ROOT, storage.read(), firstControls(), upright()), storage);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) runner.game.keep_still();
  cover("");
  const opening = followLink(runner);
  runner.turn();
  connect(runner);
  offerSharing(runner);
  if (!$("dialog[open]")) $("canvas").focus();
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
  opening.then(() => runner.turn());
  return runner;
}

const started = start();
started.catch((error) => {
  console.error(error);
  const cause = String(error.message).trim().split("\n").pop();
  cover(`The game could not be loaded. ${cause}`, "Try again", () => location.reload());
});
window.pyramid = { request: async (line) => (await started).request(String(line)) };
