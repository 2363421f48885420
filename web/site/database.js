// The library's table in IndexedDB, behind a connection that is opened again whenever it has gone.

import { allowed } from "./causes.js";

/**
 * An item's new text, or none if it is removed. Of two changes to an item, the one with the higher stamp is the newer.
 * @typedef {{ name: string, text: string | undefined, stamp: number }} Change
 */

const TABLE = "items";
/**
 * The key of the record that holds each item's last stamp, which outlasts the item's removal. Items stay plain texts in
 * a database of version 1, since a tab with an earlier release may be using it too.
 */
const STAMPS = "stamps";

/** @type {IDBDatabase | undefined} */
let connection;
let tellOfClosing = () => {};

/** @param {() => void} listener hears when the browser or another tab has ended the connection */
export function whenClosed(listener) {
  tellOfClosing = listener;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  // With no version named, a new database gets the first and an upgraded one still opens.
  const opening = allowed(window.indexedDB).open("otau");
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  const opened = await answerTo(opening);
  opened.onclose = opened.onversionchange = () => {
    if (opened !== connection) return;
    disconnect();
    tellOfClosing();
  };
  return opened;
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/**
 * Runs one transaction to its end. A connection can die with no event, so none is trusted after a failure.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore, stamps: Map<string, number>) => T} use
 * @returns {Promise<T>}
 */
async function transact(mode, use) {
  try {
    connection ??= await connect();
    // The journal's entry goes when the transaction completes, so by then the change must be on the disk.
    const transaction = connection.transaction(TABLE, mode, { durability: "strict" });
    const table = transaction.objectStore(TABLE);
    return await new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error ?? "AbortError");
      const stamps = table.get(STAMPS);
      stamps.onsuccess = () => {
        try {
          const result = use(table, stamps.result ?? new Map());
          transaction.oncomplete = () => resolve(result);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
    });
  } catch (error) {
    disconnect();
    throw error;
  }
}

/**
 * @param {Change[]} changes
 * @param {Map<string, number>} stamps
 */
function newerThan(changes, stamps) {
  return changes.filter(({ name, stamp }) => stamp > (stamps.get(name) ?? 0));
}

/** The last change to every item, by name. */
export async function readAll() {
  const { names, texts, stamps } = await transact("readonly", (table, stamps) => ({ names: table.getAllKeys(), texts: table.getAll(), stamps }));
  /** @type {Map<string, Change>} */
  const items = new Map();
  stamps.forEach((stamp, name) => items.set(name, { name, text: undefined, stamp }));
  const allTexts = texts.result;
  names.result.map(String).forEach((name, index) => {
    if (name !== STAMPS) items.set(name, { name, text: allTexts[index], stamp: stamps.get(name) ?? 0 });
  });
  return items;
}

/**
 * Makes those of the changes that are newer than what is stored, and returns them.
 * @param {Change[]} changes no two to the same item
 */
export function apply(changes) {
  return transact("readwrite", (table, stamps) => {
    const newer = newerThan(changes, stamps);
    for (const { name, text, stamp } of newer) {
      if (text === undefined) table.delete(name);
      else table.put(text, name);
      stamps.set(name, stamp);
    }
    if (newer.length) table.put(stamps, STAMPS);
    return newer;
  });
}

/**
 * Deletes items and leaves their stamps for later, because a full database takes only transactions that add nothing.
 * @param {Change[]} removals
 * @returns {Promise<boolean>} whether any of them was there
 */
export async function makeRoom(removals) {
  const counts = await transact("readwrite", (table, stamps) => newerThan(removals, stamps).map(({ name }) => {
    const count = table.count(name);
    table.delete(name);
    return count;
  }));
  return counts.some(({ result }) => result > 0);
}
