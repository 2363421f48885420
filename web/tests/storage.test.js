// What the page stores survives closed connections, dead tabs, full stores and other tabs.

/* global rig, storage */

import assert from "node:assert/strict";
import test from "node:test";
import { becomes, newPage, newProfile } from "./bare.js";
import { installRig } from "./storage-rig.js";

/** A tab with its storage open. `prepare` runs in it first. */
async function newTab(profile, prepare = () => {}) {
  const tab = await newPage(profile);
  await tab.evaluate(installRig);
  await tab.evaluate(prepare);
  await tab.evaluate(async () => {
    window.storage = await import("./storage.js");
    await storage.openStorage(() => (rig.wakes += 1));
    rig.wakesBeforeStart = rig.wakes;
    rig.thrownBy(() => storage.readItem("settings"));
  });
  return tab;
}

const stored = () => rig.stored();
const shown = () => rig.shown();
const localKeys = () => Object.keys(localStorage);
const lateFailure = () => storage.takeLateFailure();
const show = () => document.dispatchEvent(new Event("visibilitychange"));
const write = (tab, id, text) => tab.evaluate(([id, text]) => storage.writeItem(`library/${id}`, text), [id, text]);

function abortEveryWrite() {
  rig.aborts = Infinity;
}

function storeOneGame() {
  return rig.useTable((table) => [table.put("old", "library/a")]);
}

async function devtools(tab, command, parameters) {
  const session = await tab.context().newCDPSession(tab);
  await session.send(command, { origin: new URL(tab.url()).origin, ...parameters });
}

test("what the released game stored opens whole, and it can still read what is stored now", async (t) => {
  const tab = await newTab(await newProfile(t), () => {
    localStorage["otau.settings"] = "settings";
    return rig.useTable((table) => [table.put("one", "library/a"), table.put("екі", "library/b.kept-1")], 1);
  });
  assert.deepEqual(await tab.evaluate(shown), { a: "one", "b.kept-1": "екі" });
  assert.equal(await tab.evaluate(() => storage.readItem("settings")), "settings");

  await tab.evaluate(() => storage.writeItem("game", "game"));
  await write(tab, "b", "");
  assert.equal(await tab.evaluate(() => storage.setItemAside("library/b")), "otau.library/b.kept-2");
  await becomes(tab, stored, { a: "one", "b.kept-1": "екі", "b.kept-2": "" });
  await becomes(tab, () => ({ ...localStorage }), { "otau.settings": "settings", "otau.game": "game" });
  assert.deepEqual(await tab.evaluate(() => rig.useTable((table) => [table.get("library/a")], 1)), ["one"]);
});

for (const [trouble, cause] of Object.entries({
  "the browser closes the connection": async (tab) => {
    await tab.evaluate(() => rig.connections[0].addEventListener("close", () => (rig.isClosed = true)));
    await devtools(tab, "Storage.clearDataForOrigin", { storageTypes: "indexeddb" });
    await becomes(tab, () => rig.isClosed, true);
  },
  "the connection closes with no event": (tab) => tab.evaluate(() => rig.connections[0].close()),
  "the database changes version": async (tab) => {
    await tab.evaluate(() => void rig.useTable(() => [], 2).then(() => (rig.isUpgraded = true)));
    await becomes(tab, () => rig.isUpgraded, true);
  },
  "a transaction is aborted": (tab) => tab.evaluate(() => (rig.aborts = 1)),
})) {
  test(`writes arrive in order after ${trouble}`, async (t) => {
    const tab = await newTab(await newProfile(t));
    await cause(tab);
    await tab.evaluate(() => {
      storage.writeItem("library/a", "only");
      storage.writeItem("library/b", "first");
      storage.writeItem("library/c", "removed");
      storage.writeItem("library/b", "second");
      storage.removeItem("library/c");
    });
    await becomes(tab, stored, { a: "only", b: "second" });
    await becomes(tab, localKeys, []);
    assert.deepEqual(await tab.evaluate(shown), { a: "only", b: "second" });
    assert.ok(await tab.evaluate(() => rig.connections.length > 1));
    assert.equal(await tab.evaluate(lateFailure), undefined);
  });
}

test("a failed first open is tried again, and until then the library is not passed off as empty", async (t) => {
  const tab = await newTab(await newProfile(t), async () => {
    await rig.useTable((table) => [table.put("old", "library/a")]);
    rig.openingFails = "UnknownError";
  });
  await write(tab, "b", "new");
  assert.equal(await tab.evaluate(shown), "UnknownError");
  assert.equal(await tab.evaluate(() => rig.thrownBy(() => storage.readItem("library/a"))), "UnknownError");
  assert.equal(await tab.evaluate(() => storage.readItem("library/b")), "new");

  await tab.evaluate(() => Object.assign(rig, { openingFails: undefined, wakes: 0 }));
  await becomes(tab, stored, { a: "old", b: "new" });
  assert.deepEqual(await tab.evaluate(shown), { a: "old", b: "new" });
  assert.ok(await tab.evaluate(() => rig.wakes));
});

test("a write and a removal outlive a tab that dies before the database has them", async (t) => {
  const profile = await newProfile(t);
  const dying = await newTab(profile, storeOneGame);
  await dying.evaluate(abortEveryWrite);
  await write(dying, "b", "first");
  await write(dying, "b", "second");
  await dying.evaluate(() => storage.removeItem("library/a"));
  await dying.close();

  const tab = await newTab(profile);
  assert.deepEqual(await tab.evaluate(shown), { b: "second" });
  await becomes(tab, stored, { b: "second" });
  await becomes(tab, localKeys, []);
});

test("a tab that reopens the database finishes what a dead tab left", async (t) => {
  const profile = await newProfile(t);
  const [tab, dying] = [await newTab(profile), await newTab(profile, abortEveryWrite)];
  await write(dying, "a", "left");
  await dying.close();
  await becomes(tab, () => localStorage.length, 1);
  await tab.evaluate(() => rig.connections[0].close());
  await write(tab, "b", "own");
  await becomes(tab, stored, { a: "left", b: "own" });
});

test("a write made while an earlier one is on its way stays safe when the earlier one lands", async (t) => {
  const profile = await newProfile(t);
  const dying = await newTab(profile);
  await dying.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parameters) {
      IDBObjectStore.prototype.put = put;
      rig.aborts = Infinity;
      queueMicrotask(() => storage.writeItem("library/a", "second"));
      return put.apply(this, parameters);
    };
    storage.writeItem("library/a", "first");
  });
  await becomes(dying, () => rig.aborted > 0, true);
  await dying.close();
  assert.deepEqual(await (await newTab(profile)).evaluate(shown), { a: "second" });
});

for (const [newer, change, expected] of [
  ["write", () => storage.writeItem("library/a", "newer"), { a: "newer" }],
  ["copy", () => storage.writeCopy("library/a", "newer"), { a: "newer" }],
  ["removal", () => storage.removeItem("library/a"), {}],
]) {
  test(`a delayed write is not put over another tab's newer ${newer}`, async (t) => {
    const profile = await newProfile(t);
    const [other, slow] = [await newTab(profile, storeOneGame), await newTab(profile, abortEveryWrite)];
    await slow.evaluate(() => (rig.isDeaf = true));
    await write(slow, "a", "older");
    await write(slow, "b", "untouched");
    const journal = await slow.evaluate(() => ({ ...localStorage }));
    await other.evaluate(change);
    await becomes(other, stored, expected);

    await slow.evaluate(() => (rig.aborts = 0));
    await slow.evaluate(show);
    await becomes(slow, stored, { ...expected, b: "untouched" });
    await becomes(slow, shown, { ...expected, b: "untouched" });
    await becomes(slow, localKeys, []);

    // As if the slow tab had died instead.
    await slow.evaluate((journal) => void Object.assign(localStorage, journal), journal);
    await becomes(other, () => localStorage.length, 2);
    const later = await newTab(profile);
    assert.deepEqual(await later.evaluate(shown), { ...expected, b: "untouched" });
    await becomes(later, localKeys, []);
    assert.deepEqual(await later.evaluate(stored), { ...expected, b: "untouched" });
  });
}

test("a write counts as the newer though the clock has been set back", async (t) => {
  const profile = await newProfile(t);
  const early = await newTab(profile);
  await write(early, "a", "first");
  await becomes(early, stored, { a: "first" });
  const tab = await newTab(profile, () => void (Date.now = () => 1000));
  await write(tab, "a", "second");
  await becomes(tab, stored, { a: "second" });
});

test("with local storage full a write throws and changes nothing, and a removal works", async (t) => {
  const tab = await newTab(await newProfile(t), storeOneGame);
  await tab.evaluate(() => rig.fillLocalStorage());
  for (const name of ["game", "library/a", "library/b"]) {
    assert.equal(await tab.evaluate((name) => rig.thrownBy(() => storage.writeItem(name, "new")), name), "QuotaExceededError");
  }
  assert.equal(await tab.evaluate(() => rig.thrownBy(() => storage.setItemAside("library/a"))), "QuotaExceededError");
  assert.deepEqual(await tab.evaluate(shown), { a: "old" });
  await tab.evaluate(() => storage.removeItem("library/a"));
  await becomes(tab, stored, {});
});

test("with the database full a write is kept, a copy is reported and forgotten, and a removal works", async (t) => {
  const profile = await newProfile(t);
  await devtools(await newPage(profile), "Storage.overrideQuotaForOrigin", { quotaSize: 300_000 });
  const tab = await newTab(profile, storeOneGame);
  const lengths = () => Object.entries(rig.shown()).map(([id, text]) => `${id} ${text.length}`).sort();
  await tab.evaluate(() => {
    // Noise, which the database cannot compress.
    const noise = Array.from({ length: 1_000_000 }, () => String.fromCharCode(33 + Math.random() * 90)).join("");
    storage.writeItem("library/b", noise);
    storage.writeCopy("library/c", noise);
  });
  await becomes(tab, lateFailure, "QuotaExceededError");
  await becomes(tab, lengths, ["a 3", "b 1000000"]);
  await tab.evaluate(() => storage.removeItem("library/a"));
  await becomes(tab, stored, {});
  await tab.close();
  assert.deepEqual(await (await newTab(profile)).evaluate(lengths), ["b 1000000"]);
});

for (const [manner, refuse] of Object.entries({
  throws: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "BroadcastChannel"]) Object.defineProperty(window, name, { get });
  },
  "is missing": () => {
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { value: null });
  },
})) {
  test(`storage that ${manner} is reported as refused`, async (t) => {
    const tab = await newTab(await newProfile(t), refuse);
    const thrown = await tab.evaluate(() => [
      () => storage.readItem("game"),
      () => storage.writeItem("game", "text"),
      () => storage.writeItem("library/a", "text"),
      () => storage.removeItem("library/a"),
      () => storage.listItems("library"),
    ].map(rig.thrownBy));
    assert.deepEqual(thrown, Array(5).fill("SecurityError"));
  });
}

test("ten thousand copies are stored in a few transactions, and need no room in local storage", async (t) => {
  const tab = await newTab(await newProfile(t));
  await tab.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    rig.transactions = 0;
    IDBDatabase.prototype.transaction = function (...parameters) {
      rig.transactions += 1;
      return transaction.apply(this, parameters);
    };
    rig.fillLocalStorage();
    for (let id = 0; id < 10_000; id++) storage.writeCopy(`library/${id}`, `${id}`.padEnd(1000));
  });
  assert.equal(await tab.evaluate(() => Object.keys(rig.shown()).length), 10_000);
  await becomes(tab, async () => (await rig.useTable((table) => [table.count(IDBKeyRange.bound("library/", "library/~"))]))[0], 10_000);
  assert.ok((await tab.evaluate(() => rig.transactions)) <= 20);
  assert.equal(await tab.evaluate(lateFailure), undefined);
});

test("a copy that the database keeps failing is reported, and arrives once it can", async (t) => {
  const tab = await newTab(await newProfile(t), abortEveryWrite);
  await tab.evaluate(() => storage.writeCopy("library/a", "copy"));
  await becomes(tab, lateFailure, "AbortError");
  await tab.evaluate(() => (rig.aborts = 0));
  await becomes(tab, stored, { a: "copy" });
  assert.equal(await tab.evaluate(lateFailure), undefined);
});

test("tabs hear of each other's changes, and of the released game's", async (t) => {
  const profile = await newProfile(t);
  const [tab, other] = [await newTab(profile, storeOneGame), await newTab(profile)];
  await write(other, "b", "new");
  await other.evaluate(() => storage.removeItem("library/a"));
  await becomes(tab, shown, { b: "new" });
  await other.evaluate(() => new BroadcastChannel("otau").postMessage({ name: "library/b", text: "released" }));
  await becomes(tab, shown, { b: "released" });
});

for (const [back, comeBack] of Object.entries({
  "it becomes visible": show,
  "it is thawed": () => document.dispatchEvent(new Event("resume")),
  "it returns from the back/forward cache": () => window.dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
})) {
  test(`a tab that missed changes catches up when ${back}`, async (t) => {
    const profile = await newProfile(t);
    const [other, tab] = [await newTab(profile, storeOneGame), await newTab(profile, () => (rig.isDeaf = true))];
    await write(other, "b", "new");
    await other.evaluate(() => storage.removeItem("library/a"));
    await becomes(other, stored, { b: "new" });
    assert.deepEqual(await tab.evaluate(shown), { a: "old" });
    await tab.evaluate(comeBack);
    await becomes(tab, shown, { b: "new" });
  });
}

test("the game is woken when another tab saves and when its own is shown, but not before it has started", async (t) => {
  const profile = await newProfile(t);
  const [tab, other] = [await newTab(profile), await newTab(profile)];
  assert.equal(await tab.evaluate(() => rig.wakesBeforeStart), 0);
  await tab.evaluate(() => (rig.wakes = 0));
  await other.evaluate(() => storage.writeItem("settings", "new"));
  await becomes(tab, () => rig.wakes, 1);
  assert.equal(await tab.evaluate(() => document.dispatchEvent(new Event("visibilitychange")) && rig.wakes), 2);
});

test("the browser is asked once to keep the storage, when a game goes into the library", async (t) => {
  const tab = await newTab(await newProfile(t), storeOneGame);
  await tab.evaluate(() => storage.writeItem("settings", "text"));
  await tab.evaluate(() => storage.removeItem("library/a"));
  await becomes(tab, stored, {});
  assert.equal(await tab.evaluate(() => rig.requestsToPersist), 0);
  await write(tab, "b", "one");
  await write(tab, "c", "two");
  assert.equal(await tab.evaluate(() => rig.requestsToPersist), 1);
});
