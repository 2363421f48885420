// The library's changes that the database may not have yet, kept in local storage, which is written at once.
//
// Every change has a key of its own. Tabs share local storage with no lock, so with one key to an item a tab that had
// finished its change could drop another's.

import { allowed } from "./causes.js";

/** @typedef {import("./database.js").Change} Change */

const KEY = /^otau\.journal\/(\d+)\/(write|remove)\/(.+)$/s;

const store = () => allowed(window.localStorage);

/** @param {Change} change */
function keyOf({ name, text, stamp }) {
  return `otau.journal/${stamp}/${text === undefined ? "remove" : "write"}/${name}`;
}

/** @param {Change} change */
export function add(change) {
  store().setItem(keyOf(change), change.text ?? "");
}

/** @param {Change} change */
export function drop(change) {
  store().removeItem(keyOf(change));
}

/**
 * Every tab's entries, oldest first. There are none where local storage is refused.
 * @returns {Change[]}
 */
export function entries() {
  /** @type {Change[]} */
  const changes = [];
  try {
    for (const key of Object.keys(store())) {
      const [, stamp, kind, name] = KEY.exec(key) ?? [];
      const text = name === undefined ? null : store().getItem(key);
      if (text !== null) changes.push({ name, stamp: Number(stamp), text: kind === "write" ? text : undefined });
    }
  } catch {
    return [];
  }
  return changes.sort((one, other) => one.stamp - other.stamp);
}

/**
 * Drops the entries for these changes, and for any older ones to the same items.
 * @param {Change[]} changes
 */
export function dropUpTo(changes) {
  const stamps = new Map(changes.map(({ name, stamp }) => [name, stamp]));
  entries().filter(({ name, stamp }) => stamp <= (stamps.get(name) ?? 0)).forEach(drop);
}
