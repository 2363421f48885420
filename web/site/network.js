// Speaks to a server for an online game. `EventSource` cannot send a token in a header, so its events come by `fetch`.

/** In milliseconds. */
const PATIENCE = 8000;
/** A stream that misses two heartbeats is dead. */
const LONGEST_SILENCE = 23_000;

/** @type {(ticket: number, text: string, status?: number) => void} */
let hear = () => {};
let stream = new AbortController();

/** @param {typeof hear} toGame */
export function deliverRepliesTo(toGame) {
  hear = toGame;
}

/**
 * @param {string | undefined} token
 * @returns {RequestInit}
 */
function asSeat(token) {
  return { cache: "no-store", credentials: "omit", headers: token ? { Authorization: `Bearer ${token}` } : {} };
}

/**
 * @param {number} ticket
 * @param {string} url
 * @param {string} [token]
 * @param {string} [body]
 */
export async function ask(ticket, url, token, body) {
  try {
    const response = await fetch(url, { ...asSeat(token), method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(PATIENCE) });
    hear(ticket, await response.text(), response.status);
  } catch {
    hear(ticket, "", 0);
  }
}

export function stopListening() {
  stream.abort();
}

/**
 * A hidden tab holds no stream: a browser has only six connections to a host, and a sleeping phone's die unseen.
 * @param {number} ticket
 * @param {string} url
 * @param {string} [token]
 */
export async function listen(ticket, url, token) {
  stopListening();
  const own = (stream = new AbortController());
  const { signal } = own;
  const end = () => own.abort();
  if (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true, signal }));
  document.addEventListener("visibilitychange", end, { signal });
  for (const change of ["online", "offline"]) addEventListener(change, end, { signal });
  let watch = setTimeout(end, PATIENCE);
  try {
    const response = await fetch(url, { ...asSeat(token), signal });
    if (!response.ok || !response.body) return hear(ticket, await response.text(), response.status);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(watch);
      watch = setTimeout(end, LONGEST_SILENCE);
      const lines = (rest + part.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) hear(ticket, line.slice("data:".length));
    }
    hear(ticket, "", 0);
  } catch {
    hear(ticket, "", 0);
  } finally {
    clearTimeout(watch);
    end();
  }
}
