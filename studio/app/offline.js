// The service worker of the static site, which keeps all its files for use offline. The site's builder fills them in.
const FILES = "@FILES@".split(" ");
/** @typedef {{waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void, request: Request}} Occasion */
/** @type {{addEventListener(name: string, handle: (event: Occasion) => void): void, clients: {claim(): Promise<void>}}} */
const scope = /** @type {any} */ (self);
// Other sites may share the origin, so the name has this one's path.
const FAMILY = `nimpress ${location.pathname} `;
const CACHE = `${FAMILY}@VERSION@`;

scope.addEventListener("install", (event) => {
  const requests = ["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("activate", (event) => {
  const outdated = caches.keys().then((names) => names.filter((name) => name.startsWith(FAMILY) && name !== CACHE));
  event.waitUntil(outdated.then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => scope.clients.claim()));
});

scope.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
