// What the game asks of the page. `src/game/platform/web.rs` is the other half of this file.

import { element, showFailure, uncover } from "./cover.js";

/**
 * The screen as the game describes it.
 * @typedef {{ screen: string, resting: boolean, tab_leaves: [boolean, boolean], controls: unknown[] }} Description
 */

const PREFIX = "otau.";
/** Keys that the game uses, and with which the browser would scroll, go back or open its help. */
const GAME_KEYS = new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Backspace", "F1"]);

const canvas = element("table");
/** @type {Description | undefined} */
let description;
/** @type {boolean | undefined} */
let copied;
let wakeGame = () => {};

/** @param {() => void} wake asks the game for a frame */
export function attach(wake) {
  wakeGame = wake;
  canvas.addEventListener("webglcontextlost", () => showFailure("context"));
  window.addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) reportCrash(event.message);
  });
  window.addEventListener("hashchange", () => {
    if (linkInAddress()) location.reload();
  });
  canvas.addEventListener("keydown", (event) => {
    const staysInside = event.key === "Tab" && !description?.tab_leaves[event.shiftKey ? 0 : 1];
    if (!event.ctrlKey && !event.metaKey && !event.altKey && (staysInside || GAME_KEYS.has(event.key))) event.preventDefault();
  });
  // With Control the wheel zooms the page, and should not zoom the table as well.
  window.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true, passive: true });
}

/** @param {string} json */
export function describe(json) {
  const wasBlank = !description?.controls.length;
  description = /** @type {Description} */ (JSON.parse(json));
  canvas.dataset.screen = json;
  // At the table a pinch zooms the board. Over a page of text it magnifies, as on any site.
  canvas.style.touchAction = description.screen === "table" ? "none" : "pinch-zoom";
  if (wasBlank && description.controls.length) {
    uncover();
    canvas.focus();
  }
}

/** @param {string} message */
export function reportCrash(message) {
  showFailure("crash", message);
}

/**
 * Storage can be refused or full. The game is given the reason as a string.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error instanceof Error ? error.name : String(error);
  }
}

/** @param {string} name */
export function readItem(name) {
  return withStorage((storage) => storage.getItem(PREFIX + name) ?? undefined);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeItem(name, text) {
  withStorage((storage) => storage.setItem(PREFIX + name, text));
}

/** @param {string} name */
export function setItemAside(name) {
  return withStorage((storage) => {
    const key = PREFIX + name;
    let number = 1;
    while (storage.getItem(`${key}.kept-${number}`) !== null) number += 1;
    storage.setItem(`${key}.kept-${number}`, storage.getItem(key) ?? "");
    storage.removeItem(key);
    return `${key}.kept-${number}`;
  });
}

/** The address's fragment, less any escapes that a messenger has added. */
export function linkInAddress() {
  const fragment = location.hash.slice(1) || undefined;
  try {
    return fragment && decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** @param {string} fragment */
export async function showLink(fragment) {
  history.replaceState(null, "", `#${fragment}`);
  try {
    await navigator.clipboard.writeText(location.href);
    copied = true;
  } catch {
    copied = false;
  }
  wakeGame();
}

export function takeCopyResult() {
  const result = copied;
  copied = undefined;
  return result;
}

export function clearLink() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
