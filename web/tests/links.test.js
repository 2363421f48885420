import assert from "node:assert/strict";
import test from "node:test";
import { Visit } from "./visit.js";

test("a copied link opens the same game for someone else", async (t) => {
  const sender = await Visit.prepare(t, { permissions: ["clipboard-read", "clipboard-write"], viewport: { width: 640, height: 600 } });
  await sender.open();
  await sender.startBestemshe();
  const { position } = await sender.move();
  await sender.click("Menu");
  await sender.click("Copy link");
  await sender.rest(({ screen }) => screen === "table");
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, sender.page.url());
  await sender.move();
  assert.equal(sender.page.url(), sender.url);

  const receiver = await Visit.prepare(t);
  const opened = await receiver.open(new URL(link).hash);
  assert.deepEqual([opened.screen, opened.position], ["table", position]);
  assert.deepEqual([...sender.errors, ...receiver.errors], []);
});

test("a damaged link gets a notice, stays text, and leaves the saved game alone", async (t) => {
  const visit = await Visit.prepare(t);
  const { position } = await visit.open("#game%3Doware%26plies%3D2%26moves%3D4-2");
  assert.equal(position, "5,4,4,0,5,5/5,0,5,5,5,5 0-0 S");
  const saved = () => visit.page.evaluate(() => JSON.parse(localStorage["otau.game"]).data.record);
  const before = await saved();
  const opened = await visit.open("#game=<img id=planted>%E0&plies=0&moves=");
  assert.deepEqual([opened.screen, opened.position, await saved()], ["title", position, before]);
  assert.ok(await visit.hasNotice());
  assert.equal(await visit.page.$("#planted"), null);
  assert.deepEqual(visit.errors, []);
});

test("a puzzle's link outlasts a reload, is copied whole, and goes from the address when the puzzle is left", async (t) => {
  const fragment = "#puzzle=oware&from=9,0,5,3,0,2/0,1,7,12,1,2_4-2_S&goal=take_4&plies=3&key=9qm";
  const visit = await Visit.prepare(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await visit.open(fragment);
  await visit.rest(({ screen }) => screen === "exercise");
  await visit.reload();
  const { position } = await visit.rest(({ screen }) => screen === "exercise");
  assert.equal(position, "9,0,5,3,0,2/0,1,7,12,1,2 4-2 S");
  await visit.click("Copy link");
  await visit.until(() => visit.page.evaluate(async (end) => (await navigator.clipboard.readText()).endsWith(end), fragment));
  await visit.click("Leave");
  await visit.rest(({ screen }) => screen === "title");
  assert.equal(visit.page.url(), visit.url);
  await visit.open(fragment);
  await visit.rest(({ screen }) => screen === "exercise");
  await visit.page.evaluate(() => history.back());
  await visit.rest(({ screen }) => screen === "title");
  assert.deepEqual(visit.errors, []);
});
