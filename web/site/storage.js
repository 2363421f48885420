// Keeps what the game stores. Single items go in local storage. The library, whose items are named `group/id`, would
// outgrow that, and is kept by `library.js`.

import { allowed, causeOf } from "./causes.js";
import * as library from "./library.js";

export { takeLateFailure } from "./library.js";

const PREFIX = "otau.";

/** Storage opens while the game's module is loading, and the game cannot be woken until it has started. */
let hasGameStarted = false;
let hasAskedToPersist = false;

const singles = () => allowed(window.localStorage);
/** @param {string} name */
const isInLibrary = (name) => name.includes("/");

/** @param {() => void} wake asks the game for a frame */
export async function openStorage(wake) {
  const wakeGame = () => {
    if (hasGameStarted) wake();
  };
  await library.open(wakeGame);

  // A page that was frozen, or in the back/forward cache, has heard nothing from other tabs.
  const comeBack = () => {
    if (document.hidden) return;
    wakeGame();
    library.catchUp();
  };
  document.addEventListener("visibilitychange", comeBack);
  document.addEventListener("resume", comeBack);
  window.addEventListener("pageshow", ({ persisted }) => persisted && comeBack());
  window.addEventListener("storage", wakeGame);
}

/**
 * Storage can be refused or full. The game is given the cause as a string.
 * @template T
 * @param {() => T} use
 */
function forGame(use) {
  hasGameStarted = true;
  try {
    return use();
  } catch (error) {
    throw causeOf(error);
  }
}

/** Firefox puts this question to the player, so it waits until there is a game in the library to lose. */
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Only a secure origin can ask, and a refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * If this returns, the item is safe whatever becomes of the tab or the database's connection.
 * @param {string} name
 * @param {string | undefined} text nothing, to remove the item
 */
export function writeItem(name, text) {
  forGame(() => {
    if (!isInLibrary(name)) {
      return text === undefined ? singles().removeItem(PREFIX + name) : singles().setItem(PREFIX + name, text);
    }
    library.write(name, text);
    if (text !== undefined) askToPersist();
  });
}

/**
 * For an item that also exists elsewhere, as in a backup. It takes no room in the journal, so thousands can be written
 * at once, and a failure may come only through `takeLateFailure`.
 * @param {string} name
 * @param {string} text
 */
export function writeCopy(name, text) {
  if (!isInLibrary(name)) return writeItem(name, text);
  forGame(() => library.writeCopy(name, text));
  askToPersist();
}

/** @param {string} name */
export function readItem(name) {
  return forGame(() => (isInLibrary(name) ? library.read(name) : (singles().getItem(PREFIX + name) ?? undefined)));
}

/** @param {string} name */
export function removeItem(name) {
  writeItem(name, undefined);
}

/** @param {string} name */
export function setItemAside(name) {
  let number = 1;
  while (readItem(`${name}.kept-${number}`) !== undefined) number += 1;
  writeItem(`${name}.kept-${number}`, readItem(name) ?? "");
  removeItem(name);
  return `${PREFIX}${name}.kept-${number}`;
}

/**
 * @param {string} group
 * @returns {string} an id a line
 */
export function listItems(group) {
  return forGame(library.names).filter((name) => name.startsWith(`${group}/`)).map((name) => name.slice(group.length + 1)).join("\n");
}
