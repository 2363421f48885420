// The page that covers the game while it loads, and again if it fails.

import { progressFigure, say } from "./words.js";

let failed = false;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} received bytes so far */
export function showProgress(received) {
  if (failed) return;
  const total = Number(document.body.dataset.bytes);
  element("progress").setAttribute("value", String(received / total));
  element("detail").textContent = progressFigure(received, total);
}

export function showStarting() {
  say(element("message"), "starting");
}

export function uncover() {
  element("cover").classList.toggle("gone", !failed);
}

/**
 * Only the first failure is shown: the rest follow from it.
 * @param {"webgl" | "browser" | "download" | "context" | "crash"} kind
 * @param {string} [detail]
 */
export function showFailure(kind, detail = "") {
  if (failed) return;
  failed = true;
  element("cover").classList.remove("gone");
  say(element("message"), kind);
  element("detail").textContent = detail;
  element("progress").hidden = true;
  element("retry").hidden = false;
  element("retry").focus();
}
