// What the player has must outlast a second tab, a closed database and a move to another browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Visit, has } from "./visit.js";

const TALL = { viewport: { width: 760, height: 1100 } };

test("a backup carries the library and the game to another browser, where it replaces nothing", async (t) => {
  const first = await Visit.prepare(t, TALL);
  await first.open("#game=oware&plies=2&moves=4-2");
  await first.drop({ "a.pgn": '[White "Anna"] 1. 76 98 1-0' });
  await first.rest(({ screen }) => screen === "study");
  for (const label of ["Menu", "Keep in the library", "Menu", "Settings"]) await first.click(label);
  const download = first.page.waitForEvent("download");
  await first.click("Back up everything");
  const backup = await readFile(await (await download).path(), "utf8");

  const second = await Visit.prepare(t, TALL);
  await second.open();
  await second.drop({ "b.pgn": '[White "Boris"] 1. 76 98 1-0' });
  await second.rest(({ screen }) => screen === "study");
  for (const label of ["Menu", "Keep in the library"]) await second.click(label);
  await second.drop({ "backup.json": backup });
  await second.rest(({ screen }) => screen === "restore");
  await second.click("Restore");
  await second.rest(({ screen }) => screen !== "restore");
  assert.equal((await second.reload()).position, "5,4,4,0,5,5/5,0,5,5,5,5 0-0 S");
  await second.click("Library");
  await second.rest((screen) => has("Anna")(screen) && has("Boris")(screen));
  assert.deepEqual([...first.errors, ...second.errors], []);
});

test("an older tab catches up with the game, and does not write over it", async (t) => {
  const older = await Visit.prepare(t);
  await older.open("#game=oware&plies=2&moves=4-2");
  const newer = await older.secondTab();
  await newer.click("Continue");
  await newer.rest(({ screen }) => screen === "table");
  await newer.move();
  await newer.move();
  await older.page.bringToFront();
  await older.page.keyboard.press("1");
  await older.rest(({ plies }) => plies >= 4);
  assert.match(await older.page.evaluate(() => JSON.parse(localStorage["otau.game"]).data.record), /1\. D b 2\. F\S* f/);
  assert.deepEqual(older.errors, []);
});

test("a game reaches the library though the browser has closed the database's connection", async (t) => {
  const visit = await Visit.prepare(t, TALL);
  await visit.context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...rest) {
      window.connection = this;
      return transaction.apply(this, rest);
    };
  });
  await visit.open("#game=oware&plies=2&moves=4-2");
  await visit.page.evaluate(() => window.connection.close());
  for (const label of ["Menu", "Resign", "South resigns"]) await visit.click(label);
  await visit.rest(({ screen }) => screen === "end");
  await visit.until(() => visit.page.evaluate(() => !Object.keys(localStorage).some((key) => key.startsWith("otau.journal"))));
  await visit.reload();
  await visit.click("Library");
  await visit.rest(has("South – North"));
  assert.equal(await visit.hasNotice(), false);
});
