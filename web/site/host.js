// What the game asks of the page. `src/game/host/web` is the other half of this file.

import { catchBack, isOnOwnEntry } from "./back.js";
import { element, showFailure, uncover } from "./cover.js";
import { speak } from "./speech.js";
import { announce, mirror } from "./twin.js";

/**
 * The screen as the game describes it. Each piece of news has a number that rises.
 * @typedef {import("./twin.js").Outline & {
 *   screen: string, can_go_back: boolean, focus_in_words: string, news: [number, string][], speech: boolean,
 * }} Description
 */

const canvas = element("table");
let lastNews = 0;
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
    if (linkInAddress() && !isOnOwnEntry()) location.reload();
  });
}

/** @param {string} json */
export function describe(json) {
  const description = /** @type {Description} */ (JSON.parse(json));
  canvas.dataset.screen = json;
  // At the table a pinch zooms the board. Over a page of text it magnifies, as on any site.
  canvas.style.touchAction = ["table", "study", "editor", "exercise"].includes(description.screen) ? "none" : "pinch-zoom";
  if (!description.controls.length) return;
  uncover();
  catchBack(description.can_go_back);
  mirror(description);
  const news = description.news.filter(([number]) => number > lastNews).map(([, text]) => text);
  lastNews = description.news.at(-1)?.[0] ?? 0;
  news.forEach(announce);
  speak(description.speech, news, description.focus_in_words);
}

/** @param {string} message */
export function reportCrash(message) {
  showFailure("crash", message);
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
  history.replaceState(history.state, "", `#${fragment}`);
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

/** @param {string} [fragment] */
export function setLink(fragment) {
  const hash = fragment ? `#${fragment}` : "";
  if (location.hash !== hash) history.replaceState(history.state, "", location.pathname + location.search + hash);
}

/** 32 letters and digits that nobody could guess. A page on plain HTTP has no `crypto.randomUUID`. */
export function secret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The local date, as a record's `Date` tag has it. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}

/** @param {number} seconds */
export function wakeAfter(seconds) {
  setTimeout(wakeGame, seconds * 1000);
}
