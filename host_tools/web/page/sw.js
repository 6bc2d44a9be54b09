// Keeps the game's files for playing offline. A new version is fetched whole in the background,
// and takes over at the next visit. The save is not here, so no update can touch it.

const FILES = @FILES@;
const FAMILY = `pyramid ${self.registration.scope} `;
const CACHE = `${FAMILY}@DIGEST@`;
const UNCONNECTED = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>No connection</title><link rel="stylesheet" href="${self.registration.scope}guide.css">
<p>The guide and the downloads need a connection. <a href="${self.registration.scope}">The game</a> does not.`;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await self.skipWaiting();
}

/** Not before a page of this version opens: an older page may still be loading from its cache. */
async function dropOlder() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY)); // oldest first
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const kept = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  if (kept || request.mode !== "navigate") return kept ?? fetch(request);
  return fetch(request).catch(() => new Response(UNCONNECTED, { status: 503, headers: { "Content-Type": "text/html" } }));
}

self.addEventListener("install", (event) => event.waitUntil(fetchAll()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(dropOlder());
  event.respondWith(answer(event.request));
});
