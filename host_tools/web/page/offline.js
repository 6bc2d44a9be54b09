// The game is kept for playing offline. The guide and the downloads are not, and the page says so.

import { $ } from "./dialogs.js";

export function keepOffline() {
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
}

/** `navigator.onLine` is true on any network, so the host itself is asked. */
async function checkConnection() {
  const picture = $("#build img");
  const online = await fetch(picture.dataset.src, { method: "HEAD", cache: "no-store" }).then(() => true, () => false);
  $("#unconnected").hidden = online;
  $("#connected").hidden = !online;
  if (online) picture.src = picture.dataset.src;
}

$("[data-opens=build]").addEventListener("click", checkConnection);
for (const type of ["online", "offline"]) addEventListener(type, () => $("#build").open && checkConnection());
