// Fetches the two wasm modules, and keeps the site for playing offline.

/** Each version of the site has a cache, named for the address of its folder. `sw.js` names it the same way. */
const CACHE = new URL(".", import.meta.url).href;

/** @type {Promise<boolean>[]} */
const storing = [];

/**
 * @param {string} name a gzipped module beside this script
 * @param {(received: number) => void} [showProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function download(name, showProgress) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      chunks.push(chunk);
      received += chunk.length;
      showProgress?.(received);
      next.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  // Storing it from here spares the service worker a second download.
  storing.push(store(url, chunks).then(() => true, () => false));
  return module;
}

/**
 * @param {URL} url
 * @param {Uint8Array<ArrayBuffer>[]} chunks
 */
export async function store(url, chunks) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(url))) await cache.put(url, new Response(new Blob(chunks)));
}

/** Where the browser has no room or no service workers, the game still plays online. */
export function keepForOffline() {
  Promise.all(storing)
    .then((stored) => (stored.every(Boolean) ? navigator.serviceWorker.register("sw.js") : undefined))
    .catch(() => {});
}
