// Records in and out of the page: files, the clipboard, the text box and the library.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Visit, has } from "./visit.js";

const SAMPLES = new URL("../../tests/data/records/", import.meta.url);

test("a file is opened, reviewed, branched, exported, dropped back in, and found in the library later", async (t) => {
  const visit = await Visit.prepare(t, { viewport: { width: 900, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visit;
  await visit.open();
  await visit.click("Library");
  const chooser = page.waitForEvent("filechooser");
  await visit.click("Open a file");
  await (await chooser).setFiles(new URL("bulletin-cp1251.txt", SAMPLES).pathname);
  await visit.click("Review");
  await visit.rest(has("All marked moves"));

  await page.keyboard.press("Home");
  await visit.rest((screen) => screen.plies === 0);
  await page.keyboard.press("9");
  await visit.rest((screen) => screen.plies === 1);
  await visit.click("Comment");
  await page.fill("#typed", "<b>жақсы</b> {}");
  await page.click("#accept");
  await visit.rest((screen) => screen.screen === "study");
  await visit.click("Menu");
  const download = page.waitForEvent("download");
  await visit.click("Export");
  const exported = await readFile(await (await download).path(), "utf8");
  assert.match(exported.replaceAll("\n", " "), /Чемпионат области[^]*1\. 43\(10\) \(1\. 98\(10\) \{<b>жақсы<\/b> \{\\\}\}\)/);

  await visit.drop({ "again.pgn": exported });
  await visit.rest((screen) => screen.screen === "study" && screen.plies === 0);
  await visit.click("Menu");
  await visit.click("Copy the moves");
  await visit.until(async () => (await page.evaluate(() => navigator.clipboard.readText())) === exported);

  await visit.reload();
  await page.evaluate(() => navigator.clipboard.writeText("3,0/1,2 12-10 S"));
  await page.keyboard.press("Control+V");
  await visit.rest((screen) => screen.position === "3,0/1,2 12-10 S");
  await visit.click("Menu");
  await visit.click("Library");
  await visit.rest(has("South – North"));
  assert.deepEqual(visit.errors, []);
});

test("two dropped files both open, and their games go to the library for good", async (t) => {
  const visit = await Visit.prepare(t, { viewport: { width: 560, height: 640 } });
  await visit.open();
  await visit.drop({ "a.pgn": '[White "Anna"] 1. 76 98 1-0', "b.pgn": '[White "Boris"] 1. 98 98 0-1' });
  await visit.rest((screen) => has("1. Anna")(screen) && has("2. Boris")(screen));
  await visit.click("Add these games");
  await visit.rest(({ news }) => news.some(([, text]) => text.includes("added to the library: 2")));
  await visit.reload();
  await visit.click("Library");
  await visit.rest((screen) => has("Anna")(screen) && has("Boris")(screen));
  assert.deepEqual(visit.errors, []);
});

test("the text box has the game's text size and contrast, and Escape asks before it drops a comment", async (t) => {
  const settings = { text_size: "double", values: false, access: { flat: true } };
  const visit = await Visit.prepare(t, { settings, viewport: { width: 360, height: 720 } });
  const { page } = visit;
  await visit.open();
  await visit.drop({ "a.pgn": "1. 76 98" });
  await visit.rest(({ screen }) => screen === "study");
  await page.keyboard.press("c");
  await page.fill("#typed", "half a thought");
  const style = await page.$eval("#typed", (box) => ["fontSize", "color", "backgroundColor"].map((key) => getComputedStyle(box)[key]));
  assert.deepEqual(style, ["34px", "rgb(255, 255, 255)", "rgb(0, 0, 0)"]);
  const { x, y, width, height } = await page.locator("#accept").boundingBox();
  assert.ok(x + width <= 360 && y + height <= 720);
  await page.keyboard.press("Escape");
  await visit.rest(({ screen }) => screen === "unwritten");
  await page.keyboard.press("Enter");
  await page.waitForSelector("dialog[open]");
  assert.equal(await page.inputValue("#typed"), "half a thought");
  assert.deepEqual(visit.errors, []);
});
