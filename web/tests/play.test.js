import assert from "node:assert/strict";
import test from "node:test";
import { TABLE, Visit } from "./visit.js";

test("a whole game is played against the computer with clicks, through a reload", async (t) => {
  const visit = await Visit.prepare(t, { settings: TABLE });
  await visit.open();
  await visit.startBestemshe();
  await visit.move();
  const before = await visit.move();
  assert.equal(before.plies, 4);
  assert.equal(visit.page.workers().length, 1);

  assert.equal((await visit.reload()).position, before.position);
  await visit.click("Continue");
  let screen = await visit.rest(({ screen }) => screen === "table");
  while (screen.screen !== "end") screen = await visit.move();
  assert.ok(screen.controls.some((control) => control.label === "Rematch"));
  assert.deepEqual(visit.errors, []);
});

test("on a dense phone a first tap previews, a second plays, and the screen can turn", async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
  const visit = await Visit.prepare(t, { ...phone, settings: TABLE });
  const canvasSize = () => visit.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
  const { controls } = await visit.open("#game=oware&plies=0&moves=");
  assert.deepEqual(await canvasSize(), [1170, 2532]);
  assert.deepEqual(controls.filter(({ area }) => Math.min(area[2], area[3]) < 44), []);

  await visit.tap("South, hole 2");
  await visit.tap("South, hole 4");
  await visit.tap("South, hole 4");
  assert.equal((await visit.rest(({ plies }) => plies > 0)).position, "4,4,4,0,5,5/5,5,4,4,4,4 0-0 N");

  await visit.page.setViewportSize({ width: 844, height: 390 });
  await visit.rest(({ controls }) => controls.some(({ area }) => area[0] > 600));
  assert.deepEqual(await canvasSize(), [2532, 1170]);
  await visit.tap("North, hole 2");
  await visit.tap("North, hole 2");
  assert.equal((await visit.rest(({ plies }) => plies > 1)).position, "5,4,4,0,5,5/5,0,5,5,5,5 0-0 S");
  assert.deepEqual(visit.errors, []);
});

test("undo abandons a search in the worker, and its move never comes", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.open();
  await visit.page.evaluate(() => {
    const data = { record: '[Variant "oware"]', south: ["human"], north: [{ computer: 8 }] };
    localStorage["otau.game"] = JSON.stringify({ version: 1, data });
  });
  await visit.reload();
  const started = visit.page.waitForEvent("worker");
  await visit.page.evaluate(() => {
    // The answer is held back, so that the search is still open however slow the frames are.
    Worker.prototype.postMessage = () => {};
  });
  for (const key of ["Enter", "3"]) await visit.page.keyboard.press(key);
  await visit.until(({ plies }) => plies === 1);
  // A worker that is ended before it has started is never reported.
  const worker = await started;
  await Promise.all([new Promise((resolve) => worker.on("close", resolve)), visit.page.keyboard.press("u")]);
  assert.equal((await visit.rest()).plies, 0);
  assert.deepEqual(visit.errors, []);
});

test("sound starts at the first gesture, and the browser keeps its own keys", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.context.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    // A test's own scripts count as gestures to the browser, so its rule is imitated here.
    AudioContext.prototype.resume = function () {
      window.audio = this;
      return window.event?.isTrusted && window.event.type === "keydown" ? resume.call(this) : this.suspend();
    };
    window.kept = [];
    addEventListener("keydown", (event) => event.defaultPrevented || window.kept.push(event.key));
  });
  await visit.open();
  assert.equal(await visit.page.evaluate(() => window.audio.state), "suspended");
  for (const key of ["F5", "Control+=", "ArrowDown", "Tab"]) await visit.page.keyboard.press(key);
  await visit.page.waitForFunction(() => window.audio.state === "running");
  assert.deepEqual(await visit.page.evaluate(() => window.kept), ["F5", "Control", "=", "Tab"]);
  assert.deepEqual(visit.errors, []);
});
