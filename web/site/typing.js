// The page's own text box, for names, comments, searches and moves.

import { element } from "./cover.js";
import { wakeAfter } from "./host.js";
import { takeFocus } from "./twin.js";

const dialog = /** @type {HTMLDialogElement} */ (element("typing"));
const box = /** @type {HTMLTextAreaElement} */ (element("typed"));

dialog.addEventListener("close", () => {
  takeFocus();
  wakeAfter(0);
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || (box.rows > 1 && !event.ctrlKey && !event.metaKey)) return;
  event.preventDefault();
  dialog.close("accept");
});

/**
 * @param {string} title
 * @param {string} text
 * @param {boolean} isLong whether it may have several lines
 * @param {string} accept
 * @param {string} cancel
 */
export function askForText(title, text, isLong, accept, cancel) {
  for (const [id, words] of Object.entries({ asking: title, accept, cancel })) element(id).textContent = words;
  Object.assign(box, { value: text, rows: isLong ? 7 : 1 });
  dialog.returnValue = "";
  dialog.showModal();
  if (!isLong) box.select();
}

/**
 * @param {number} percent the game's text size
 * @param {boolean} isStark whether the game is in high contrast
 */
export function styleTextBox(percent, isStark) {
  dialog.style.setProperty("--scale", String(percent / 100));
  dialog.classList.toggle("stark", isStark);
}

export function isAsking() {
  return dialog.open;
}

export function typedText() {
  return box.value;
}

export function wasAccepted() {
  return dialog.returnValue === "accept";
}
