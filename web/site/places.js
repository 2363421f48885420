// Fetches a place when the game first needs it, and keeps it for playing offline.

import { store } from "./download.js";

/** @type {(id: string, bytes: Uint8Array) => void} */
let deliver = () => {};
/** @type {Set<string>} */
const underWay = new Set();

/** @param {typeof deliver} placeArrived */
export function deliverPlacesTo(placeArrived) {
  deliver = placeArrived;
}

/**
 * A place that cannot be had leaves the game on its plain table, and is tried again when the connection returns.
 * @param {string} id
 */
export async function fetchPlace(id) {
  if (underWay.has(id)) return;
  underWay.add(id);
  const url = new URL(`places/${id}.glb`, import.meta.url);
  try {
    const response = await fetch(url);
    if (!response.ok) return;
    const bytes = new Uint8Array(await response.arrayBuffer());
    deliver(id, bytes);
    // A host or a hotel may answer with a page of its own, which must not be kept.
    if (new TextDecoder().decode(bytes.subarray(0, 4)) === "glTF") await store(url, [bytes]);
  } catch {
    addEventListener("online", () => fetchPlace(id), { once: true });
  } finally {
    underWay.delete(id);
  }
}
