import assert from "node:assert/strict";
import test from "node:test";
import { TABLE, Visit } from "./visit.js";

const isPlace = (url) => url.includes("/places/");
const isStored = (visit) => visit.page.evaluate(async () => {
  const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().some((request) => request.url.endsWith("/places/yurt.glb"));
});

/** The yurt's lamplit wall is above the board on the title screen. The plain table is green to the horizon. */
async function showsRoom(visit) {
  await visit.rest();
  const picture = await visit.page.screenshot({ clip: { x: 440, y: 0, width: 160, height: 120 } });
  return visit.page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    const size = { resizeWidth: 1, resizeHeight: 1, resizeQuality: "high" };
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)]), size), 0, 0);
    const [red, green] = context.getImageData(0, 0, 1, 1).data;
    return red > green + 10;
  }, [...picture]);
}

test("the flat board fetches no place", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.open();
  await visit.startBestemshe();
  assert.deepEqual(visit.requests.filter(isPlace), []);
});

test("the game starts without its place, which comes when it can and is then kept for offline play", async (t) => {
  const visit = await Visit.prepare(t, { settings: TABLE });
  await visit.context.route(({ href }) => isPlace(href), (route) => route.abort());
  await visit.open();
  assert.ok(!(await showsRoom(visit)) && !(await visit.hasNotice()));

  await visit.context.unrouteAll();
  await visit.page.evaluate(() => dispatchEvent(new Event("online")));
  await visit.until(async () => (await isStored(visit)) && showsRoom(visit));
  await visit.storedVersion("");
  assert.equal(visit.requests.filter(isPlace).length, 1);

  visit.goOffline();
  await visit.open();
  await visit.until(() => showsRoom(visit));
});
