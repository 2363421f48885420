// Keeps what the game stores. Single items go in local storage, which is written at once. The library, whose items
// are named `group/id`, would outgrow that, so it is held in memory and written behind to IndexedDB.

const PREFIX = "otau.";
const TABLE = "items";

/** @type {Map<string, string>} */
const grouped = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** Why there is no database. */
let refusal = "";
/** @type {string | undefined} */
let lateFailure;
let wakeGame = () => {};
const otherTabs = new BroadcastChannel("otau");

/** @param {unknown} error */
function nameOf(error) {
  return error instanceof Error ? error.name : String(error);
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

/**
 * @param {string} name
 * @param {string | undefined} text
 */
function remember(name, text) {
  if (text === undefined) grouped.delete(name);
  else grouped.set(name, text);
}

/** @param {() => void} wake asks the game for a frame */
export async function openStorage(wake) {
  wakeGame = wake;
  try {
    const opening = indexedDB.open("otau", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    const opened = await answerTo(opening);
    const table = opened.transaction(TABLE).objectStore(TABLE);
    const [names, texts] = await Promise.all([answerTo(table.getAllKeys()), answerTo(table.getAll())]);
    names.forEach((name, index) => grouped.set(String(name), texts[index]));
    database = opened;
    otherTabs.onmessage = ({ data }) => remember(data.name, data.text);
  } catch (error) {
    refusal = nameOf(error);
  }
}

/**
 * Storage can be refused or full. The game is given the reason as a string.
 * @template T
 * @param {() => T} use
 */
function explained(use) {
  try {
    return use();
  } catch (error) {
    throw nameOf(error);
  }
}

/**
 * @param {string} name
 * @param {string | undefined} text nothing, to remove the item
 */
export function writeItem(name, text) {
  explained(() => {
    if (!name.includes("/")) {
      return text === undefined ? localStorage.removeItem(PREFIX + name) : localStorage.setItem(PREFIX + name, text);
    }
    if (!database) throw refusal;
    const transaction = database.transaction(TABLE, "readwrite");
    transaction.onabort = () => {
      lateFailure = nameOf(transaction.error);
      wakeGame();
    };
    if (text === undefined) transaction.objectStore(TABLE).delete(name);
    else transaction.objectStore(TABLE).put(text, name);
    transaction.commit();
    remember(name, text);
    otherTabs.postMessage({ name, text });
  });
}

/** @param {string} name */
export function readItem(name) {
  return name.includes("/") ? grouped.get(name) : explained(() => localStorage.getItem(PREFIX + name) ?? undefined);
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
  if (!database) throw refusal;
  return [...grouped.keys()].filter((name) => name.startsWith(`${group}/`)).map((name) => name.slice(group.length + 1)).join("\n");
}

export function takeLateFailure() {
  const failure = lateFailure;
  lateFailure = undefined;
  return failure;
}
