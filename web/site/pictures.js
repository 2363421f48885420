// Fetches a menu's picture when it is first drawn. `src/game/ui/kit/picture.rs` is the other half of this file.

let wake = () => {};
/**
 * Those that have been asked for, each with its bytes from when they come until they are taken.
 * @type {Map<string, Uint8Array | undefined>}
 */
const pictures = new Map();

/** @param {typeof wake} wakeGame */
export function wakeForPictures(wakeGame) {
  wake = wakeGame;
}

/**
 * A menu works without its picture, which is tried again when the connection returns.
 * @param {string} file
 */
async function fetchPicture(file) {
  try {
    const response = await fetch(new URL(file, import.meta.url));
    pictures.set(file, new Uint8Array(await response.arrayBuffer()));
    wake();
  } catch {
    addEventListener("online", () => fetchPicture(file), { once: true });
  }
}

/** @param {string} file */
export function takePicture(file) {
  if (!pictures.has(file)) fetchPicture(file);
  const bytes = pictures.get(file);
  pictures.set(file, undefined);
  return bytes;
}
