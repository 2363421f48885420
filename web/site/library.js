// The library as the game sees it: held in memory, written behind to the database, and kept in step with other tabs.

import { causeOf, FULL } from "./causes.js";
import * as database from "./database.js";
import * as journal from "./journal.js";

/** @typedef {import("./database.js").Change} Change */
/** @typedef {Change & { isJournalled: boolean, isReported?: boolean }} Unwritten */

/** The most changes in one transaction, so that a long restore leaves time for frames and keeps as much as fits. */
const BATCH = 1000;
/** Milliseconds from each failure in a row to the next try. The last repeats. */
const PAUSES = [0, 250, 1000, 4000, 15_000, 60_000];

/** The last change to each item. @type {Map<string, Change>} */
let items = new Map();
/** Those that the database has yet to take, oldest first. @type {Map<string, Unwritten>} */
const unwritten = new Map();
/** Why the database has never been read, until it has. @type {string | undefined} */
let whyUnread = "InvalidStateError";
let [shouldRead, shouldWrite, isReading, isWorking] = [false, false, false, false];
let failuresInARow = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTry;
/** @type {string | undefined} */
let lateFailure;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let wakeGame = () => {};

/** @param {() => void} wake asks the game for a frame */
export async function open(wake) {
  wakeGame = wake;
  try {
    otherTabs = new BroadcastChannel("otau");
    otherTabs.onmessage = ({ data }) => hear(data);
  } catch {
    // A browser that refuses storage may refuse this too.
  }
  await readDatabase().catch(tryAgainLater);
  database.whenClosed(catchUp);
  work();
}

/**
 * An item that cannot be looked up is not said to be missing, or the game might write over it.
 * @param {string} name
 */
export function read(name) {
  if (whyUnread && !items.has(name)) throw whyUnread;
  return items.get(name)?.text;
}

export function names() {
  if (whyUnread) throw whyUnread;
  return [...items.values()].filter(({ text }) => text !== undefined).map(({ name }) => name);
}

/**
 * Once this returns, the change outlives the tab.
 * @param {string} name
 * @param {string | undefined} text nothing, to remove the item
 */
export function write(name, text) {
  const change = stamped(name, text);
  let isJournalled = true;
  try {
    journal.add(change);
  } catch (error) {
    // Removing things is how a player makes room, and a removal that is lost destroys nothing.
    if (text !== undefined || causeOf(error) !== FULL) throw error;
    isJournalled = false;
  }
  const replaced = unwritten.get(name);
  if (replaced) journal.drop(replaced);
  enqueue(change, isJournalled);
  work();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeCopy(name, text) {
  enqueue(stamped(name, text), false);
  work();
}

/** Takes in whatever has been stored, or left in the journal, without this tab hearing of it. */
export function catchUp() {
  shouldRead = true;
  work();
}

export function takeLateFailure() {
  const failure = lateFailure;
  lateFailure = undefined;
  return failure;
}

/**
 * The stamp is the time, unless the clock is behind the item's last change.
 * @param {string} name
 * @param {string | undefined} text
 * @returns {Change}
 */
function stamped(name, text) {
  return { name, text, stamp: Math.max(Date.now(), (items.get(name)?.stamp ?? 0) + 1) };
}

/** @param {Change} change */
function remember(change) {
  if (change.stamp > (items.get(change.name)?.stamp ?? 0)) items.set(change.name, change);
}

/**
 * @param {Change} change
 * @param {boolean} isJournalled
 */
function enqueue(change, isJournalled) {
  remember(change);
  unwritten.delete(change.name);
  unwritten.set(change.name, { ...change, isJournalled });
  shouldWrite = true;
}

/** @param {Change[]} changes ones that the database has, or has something newer than */
function settle(changes) {
  for (const { name, stamp } of changes) if ((unwritten.get(name)?.stamp ?? 0) <= stamp) unwritten.delete(name);
  journal.dropUpTo(changes);
}

/** @param {{ name: string, text: string | undefined, stamp?: number }} message an earlier release sends no stamp */
function hear({ name, text, stamp }) {
  const change = stamp === undefined ? stamped(name, text) : { name, text, stamp };
  remember(change);
  // Its change is not stamped in the database either, so nothing there would hold back an older one.
  if (stamp === undefined) settle([change]);
  // A reading that is under way may be from before this change, and would undo it.
  shouldRead ||= isReading;
  wakeGame();
}

/** @param {string} cause */
function report(cause) {
  lateFailure = cause;
  wakeGame();
}

/** Uses the database for one thing at a time, which keeps the changes in order. */
async function work() {
  if (isWorking) return;
  isWorking = true;
  clearTimeout(nextTry);
  // Lets the game finish its frame, so that what it writes there goes together.
  await Promise.resolve();
  try {
    while (shouldRead || shouldWrite) await (shouldRead ? readDatabase() : writeBatch());
    failuresInARow = 0;
  } catch (error) {
    tryAgainLater(error);
  }
  isWorking = false;
}

/** @param {unknown} error */
function tryAgainLater(error) {
  whyUnread &&= causeOf(error);
  shouldRead = true;
  nextTry = setTimeout(work, PAUSES[Math.min(failuresInARow, PAUSES.length - 1)]);
  failuresInARow += 1;
  // One failure is usually a closed connection, and what is in the journal is safe however many follow.
  if (failuresInARow === 1) return;
  const atRisk = [...unwritten.values()].filter(({ isJournalled, isReported }) => !isJournalled && !isReported);
  for (const change of atRisk) change.isReported = true;
  if (atRisk.length) report(causeOf(error));
}

async function readDatabase() {
  [shouldRead, isReading] = [false, true];
  try {
    items = await database.readAll();
  } finally {
    isReading = false;
  }
  whyUnread = undefined;
  unwritten.forEach(remember);
  for (const change of journal.entries()) {
    if (change.stamp > (unwritten.get(change.name)?.stamp ?? 0)) enqueue(change, true);
  }
  shouldWrite = unwritten.size > 0;
  wakeGame();
}

async function writeBatch() {
  shouldWrite = false;
  const batch = [...unwritten.values()].slice(0, BATCH);
  if (!batch.length) return;
  try {
    const applied = await database.apply(batch);
    settle(batch);
    for (const { name, text, stamp } of applied) otherTabs?.postMessage({ name, text, stamp });
    shouldRead ||= applied.length < batch.length;
    shouldWrite = unwritten.size > 0;
  } catch (error) {
    if (causeOf(error) !== FULL) throw error;
    await copeWithFullDatabase();
  }
}

/**
 * Copies are given up, so that the library shows only what is kept, and removals go ahead of their turn. The rest waits
 * in the journal until the next change or catching up, since time alone makes no room.
 */
async function copeWithFullDatabase() {
  const waiting = [...unwritten.values()];
  const copies = waiting.filter(({ text, isJournalled }) => text !== undefined && !isJournalled);
  for (const { name } of copies) unwritten.delete(name);
  if (copies.length) {
    report(FULL);
    shouldRead = true;
  }
  const removals = waiting.filter(({ text }) => text === undefined);
  if (removals.length && (await database.makeRoom(removals))) shouldWrite = true;
  else if (!copies.length) report(FULL);
}
