// Starts MicroPython, with the firmware among its files.

import { loadMicroPython } from "./micropython.js";

const HEAP_BYTES = 6 << 20;
const SET_UP = `
import deflate, gc, sys, tarfile, ubinascii
sys.modules["binascii"] = ubinascii  # as on a board: the one that hides it here takes no str
gc.threshold(1 << 19)
archive = tarfile.TarFile(fileobj=deflate.DeflateIO(open("/game.bin", "rb")))
for entry in archive:
    path = "/game/" + entry.name
    make_folder_for(path)
    with open(path, "wb") as file:
        file.write(archive.extractfile(entry).read(entry.size))
sys.path.insert(0, "/game")
`;

async function fetchGame() {
  const response = await fetch("game.bin");
  if (!response.ok) throw new Error("game.bin is missing.");
  return new Uint8Array(await response.arrayBuffer());
}

/** `game` has the methods of `Game` in browser/game.py. `files` is their file system. */
export async function loadRuntime() {
  const [python, archive] = await Promise.all([loadMicroPython({ heapsize: HEAP_BYTES }), fetchGame()]);
  const { FS } = python;
  FS.writeFile("/game.bin", archive);
  python.globals.set("make_folder_for", (path) => void FS.mkdirTree(path.replace(/\/[^/]*$/, "")));
  python.runPython(SET_UP);
  const { call } = python.pyimport("host_tools.web.browser.game");
  const game = new Proxy({}, { get: (_, method) => (...given) => JSON.parse(call(method, ...given)) });
  return { game, files: FS };
}
