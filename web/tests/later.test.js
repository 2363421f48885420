import assert from "node:assert/strict";
import test from "node:test";
import { TABLE, Visit } from "./visit.js";

const comesLater = ({ pathname }) => /engine\.|worker\.js|\.jpg|\.glb/.test(pathname);
const OWARE_AGAINST_COMPUTER = { record: '[Variant "oware"]', south: ["human"], north: [{ computer: 3 }] };

/** How many colours there are in a row of pixels across the top of the first card. */
async function coloursOnCard(visit) {
  const [x, y, width] = (await visit.rest()).controls.find(({ area }) => area[2] > 150 && area[3] > 150).area;
  const picture = await visit.page.screenshot({ clip: { x, y: y + 56, width, height: 1 } });
  return visit.page.evaluate(async (bytes) => {
    const row = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(row.width, 1).getContext("2d");
    context.drawImage(row, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, row.width, 1).data.buffer)).size;
  }, [...picture]);
}

async function continueOware(visit) {
  await visit.context.addInitScript((data) => {
    if (location.protocol === "http:") localStorage["otau.game"] = JSON.stringify({ version: 1, data });
  }, OWARE_AGAINST_COMPUTER);
  await visit.open();
  await visit.click("Continue");
  await visit.rest(({ screen }) => screen === "table");
}

test("the first move waits for no engine, place or picture, and the reply comes with the engine", async (t) => {
  const visit = await Visit.prepare(t, { settings: TABLE });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await visit.context.route(comesLater, (route) => held.then(() => route.continue()));
  await continueOware(visit);
  await visit.click("You, hole 3");
  await visit.until(({ plies }) => plies === 1);
  assert.deepEqual(visit.requests.filter((url) => comesLater({ pathname: url })), []);
  release();
  await visit.rest(({ plies }) => plies === 2);
  assert.ok(!(await visit.hasNotice()));
  assert.deepEqual(visit.errors, []);
});

test("an engine that could not be downloaded is fetched again when it is needed", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.context.route("**/engine.wasm.gzip", (route) => route.abort(), { times: 1 });
  await continueOware(visit);
  assert.equal((await visit.move()).plies, 2);
  assert.ok(!(await visit.hasNotice()));
  assert.equal(visit.page.workers().length, 1);
});

test("the picker works without its pictures, and shows them when they come", async (t) => {
  const visit = await Visit.prepare(t, { viewport: { width: 640, height: 720 }, serviceWorkers: "block" });
  await visit.context.route("**/cards.jpg", (route) => route.abort(), { times: 1 });
  await visit.open();
  const refused = visit.page.waitForEvent("requestfailed");
  await visit.click("Free play");
  await refused;
  assert.ok((await coloursOnCard(visit)) < 20);
  await visit.page.evaluate(() => dispatchEvent(new Event("online")));
  await visit.until(async () => (await coloursOnCard(visit)) > 60);
});
