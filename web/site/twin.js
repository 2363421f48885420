// The screen's twin in the page: an unseen button over each control, and its words, for screen readers.
//
// The page's focus is always on the twin of the game's, and keys pressed there are passed to the canvas.

import { element } from "./cover.js";

/**
 * @typedef {{
 *   id: string, label: string, value: string, detail: string, enabled: boolean, focusable: boolean,
 *   role: "button" | "cup" | { option: { chosen: boolean } }, area: [number, number, number, number],
 * }} Control
 * @typedef {{ before: number, text: string, emphasis: string }} Passage
 * @typedef {{ controls: Control[], passages: Passage[], focus: number | null }} Outline
 */

/** Besides letters and signs, the keys with which the browser would press, scroll, go back or open its help. */
const GAME_KEYS = new Set(["Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", "Backspace", "F1"]);
const NEWS_KEPT = 6;

const [canvas, twin] = [element("table"), element("twin")];
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** The twin of the control that has the game's focus. @type {HTMLElement | undefined} */
let current;
/** The twin that the game knows to have the page's focus. @type {EventTarget | null | undefined} */
let told;

/** @param {(id: string, isPressed: boolean) => void} reach tells the game of a control that was moved to or pressed */
export function connectTwin(reach) {
  /** @param {Event} event */
  const idOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.id ?? "";
  twin.addEventListener("click", (event) => reach(idOf(event), true));
  twin.addEventListener("focusin", (event) => {
    if (event.target !== told) reach(idOf(event), false);
    told = event.target;
  });
  twin.addEventListener("keydown", passOn);
  twin.addEventListener("keyup", passOn);
  canvas.addEventListener("focus", takeFocus);
}

/** @param {KeyboardEvent} event */
function passOn(event) {
  if (event.key === "Tab") return;
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  if (isPlain && (event.key.length === 1 || GAME_KEYS.has(event.key))) event.preventDefault();
  const { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
  canvas.dispatchEvent(new KeyboardEvent(event.type, { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey }));
}

// A modifier that is let go in another window would stay down for the game.
window.addEventListener("blur", () => {
  for (const key of ["Shift", "Control"]) canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code: `${key}Left` }));
});

export function takeFocus() {
  told = current;
  current?.focus({ preventScroll: true });
}

/**
 * Sets an attribute or takes it away, and leaves alone one that is right, which a screen reader would say again.
 * @param {HTMLElement} node
 * @param {string} name
 * @param {string | false} value
 */
function set(node, name, value) {
  if (!value) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/**
 * @param {HTMLElement} button
 * @param {Control} control
 */
function dress(button, { id, label, value, detail, enabled, focusable, role, area: [left, top, width, height] }) {
  set(button, "data-id", id);
  set(button, "aria-label", value ? `${label}: ${value}` : label);
  set(button, "aria-description", detail);
  set(button, "aria-disabled", !enabled && "true");
  set(button, "aria-pressed", typeof role === "object" && String(role.option.chosen));
  // Safari's Tab passes over a button unless its tabindex is written out.
  set(button, "tabindex", focusable ? "0" : "-1");
  set(button, "style", `left:${left}px;top:${top}px;width:${width}px;height:${height}px`);
}

/**
 * Elements are kept for as long as their controls are, and are not moved, so a screen reader keeps its place.
 * @param {Outline} outline
 */
export function mirror({ controls, passages, focus }) {
  /** @type {Map<string, HTMLElement>} */
  const wanted = new Map();
  /** @type {(key: string, tag: string) => HTMLElement} */
  const keep = (key, tag) => {
    const node = shown.get(key) ?? document.createElement(tag);
    wanted.set(key, node);
    return node;
  };
  for (let index = 0, next = 0; index <= controls.length; index++) {
    for (; passages[next]?.before <= index; next++) {
      const { text, emphasis } = passages[next];
      const tag = emphasis === "title" || emphasis === "heading" ? (next === 0 ? "h1" : "h2") : "p";
      const node = keep(`${tag} ${next} ${index}`, tag);
      if (node.textContent !== text) node.textContent = text;
    }
    if (index < controls.length) dress(keep(controls[index].id, "button"), controls[index]);
  }
  const hadFocus = twin.contains(document.activeElement) || [canvas, document.body].some((it) => it === document.activeElement);
  for (const [key, node] of shown) if (!wanted.has(key)) node.remove();
  shown = wanted;
  [...wanted.values()].forEach((node, index) => twin.children[index] === node || twin.insertBefore(node, twin.children[index] ?? null));

  canvas.tabIndex = -1;
  const before = current;
  current = focus === null ? undefined : wanted.get(controls[focus].id);
  // Tab may have taken the focus out of the page, and then it is not fetched back.
  const isAway = before === current && (twin.contains(document.activeElement) || !document.hasFocus());
  if (hadFocus && !isAway) takeFocus();
}

/** @param {string} text */
export function announce(text) {
  const log = element("news");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > NEWS_KEPT) log.firstElementChild?.remove();
}
