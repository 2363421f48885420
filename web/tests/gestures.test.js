// The browser's own gestures: the Back button, and a trackpad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TABLE, Visit } from "./visit.js";

const at = (name) => ({ screen }) => screen === name;

test("Back closes a screen at a time, a text box too, and leaves the site only from the title", async (t) => {
  const visit = await Visit.prepare(t, { viewport: { width: 640, height: 700 } });
  const { page } = visit;
  const back = async (name) => {
    await page.waitForFunction(() => history.state);
    await page.evaluate(() => history.back());
    return visit.rest(at(name));
  };
  await visit.open("#game=oware&plies=1&moves=4");
  for (const label of ["Menu", "Copy link", "Menu", "New game", "Search"]) await visit.click(label);
  await page.waitForSelector("dialog[open]");
  const entries = await page.evaluate(() => history.length);
  for (const name of ["picker", "pause", "table", "title"]) assert.equal((await back(name)).plies, 1);
  assert.equal(await page.evaluate(() => history.length), entries);
  assert.deepEqual(visit.errors, []);
  await Promise.all([page.waitForURL("about:blank"), page.evaluate(() => history.back())]);
});

test("a trackpad's pinch zooms the table, and Control with the wheel is left to the browser", async (t) => {
  const visit = await Visit.prepare(t, { settings: TABLE });
  const width = ({ controls }) => controls.find(({ role }) => role === "cup").area[2];
  const wheel = () => visit.page.$eval("canvas", (canvas) =>
    canvas.dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, deltaY: 15, bubbles: true, cancelable: true })));
  const before = width(await visit.open("#game=oware&plies=0&moves="));
  assert.equal(await wheel(), false);
  await visit.rest((screen) => width(screen) < 0.97 * before);
  await visit.page.keyboard.down("Control");
  assert.equal(await wheel(), true);
});
