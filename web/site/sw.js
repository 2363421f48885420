// The service worker. `web/build` fills in the version and the list of files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `${SCOPE}__VERSION__/`;
const FILES = "__FILES__".trim().split(" ");
/** On a connection slower than this, in milliseconds, the stored page is used. */
const PATIENCE = 3000;

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (file) => (await cache.match(file)) ?? cache.add(new Request(file, { cache: "no-cache" }))));
  await worker.skipWaiting();
}

/** Removes this site's older versions, and leaves alone any other site on the same host. */
async function activate() {
  const isOurs = (/** @type {string} */ name) => name.startsWith(SCOPE) && /^[0-9a-f]{12}\/$/.test(name.slice(SCOPE.length));
  await Promise.all((await caches.keys()).filter((name) => isOurs(name) && name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Some hosts redirect `index.html`, and a browser refuses a redirected response as a page. A copy has no such history.
 * @param {Response} response
 */
async function asPage(response) {
  return new Response(await response.blob(), { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * The page comes from the network when it can, so that a new version is noticed.
 * @param {Request} request
 */
async function page(request) {
  const stored = await caches.match("index.html", { cacheName: CACHE });
  if (!stored) return fetch(request);
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) })
    .then(async (response) => (response.ok ? asPage(response) : undefined))
    .catch(() => undefined);
  return fresh ?? asPage(stored);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [SCOPE, `${SCOPE}index.html`].includes(address)) {
    event.respondWith(page(request));
  } else if (request.method === "GET" && request.cache !== "no-store") {
    event.respondWith(caches.match(request).then((stored) => stored ?? fetch(request)));
  }
});
