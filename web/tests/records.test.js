// Records in and out of the page: files, the clipboard, the text box and the library.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Visit } from "./visit.js";

const SAMPLES = new URL("../../tests/data/records/", import.meta.url);
const has = (label) => (screen) => screen.controls.some((control) => control.label.startsWith(label));

test("a file is opened, reviewed, branched, exported, dropped back in, and found in the library later", async (t) => {
  const visit = await Visit.prepare(t, { viewport: { width: 560, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visit;
  await visit.open();
  await visit.click("Library");
  const chooser = page.waitForEvent("filechooser");
  await visit.click("Open a file");
  await (await chooser).setFiles(new URL("bulletin-cp1251.txt", SAMPLES).pathname);
  await visit.click("Review");
  await visit.rest(has("Try it again"));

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
  assert.match(exported, /Чемпионат области[^]*1\. 43\(10\) \(1\. 98\(10\) \{<b>жақсы<\/b> \{\\\}\}\)/);

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "again.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, exported);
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
