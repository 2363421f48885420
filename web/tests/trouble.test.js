import assert from "node:assert/strict";
import test from "node:test";
import { TABLE, Visit } from "./visit.js";

async function failure(visit) {
  await visit.page.waitForSelector("#retry:visible");
  return visit.page.textContent("#message");
}

test("a browser without WebGL2 is told so before anything large is downloaded", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit.page.goto(visit.url);
  assert.match(await failure(visit), /needs WebGL2/);
  assert.deepEqual(visit.requests.filter((url) => url.includes("wasm")), []);
});

test("a failed or cut download says so, and trying again works", async (t) => {
  const visit = await Visit.prepare(t);
  const cutShort = async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 500_000) });
  for (const [file, spoil] of [["host.js", (route) => route.abort()], ["game.wasm.gzip", cutShort]]) {
    await visit.page.route(`**/${file}`, spoil, { times: 1 });
    await visit.page.goto(visit.url);
    assert.match(await failure(visit), /could not be downloaded/);
  }
  await Promise.all([visit.page.waitForEvent("load"), visit.page.click("#retry")]);
  assert.equal((await visit.rest()).screen, "title");
  assert.equal(await visit.page.getAttribute("#progress", "value"), "1");
});

test("after a lost graphics context the game carries on from its last move", async (t) => {
  const visit = await Visit.prepare(t, { settings: TABLE });
  await visit.open("#game=oware&plies=0&moves=");
  const { position } = await visit.move();
  await visit.page.$eval("canvas", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await failure(visit), /stopped the game's graphics/);
  await Promise.all([visit.page.waitForEvent("load"), visit.page.click("#retry")]);
  assert.equal((await visit.rest()).position, position);
});

test("a panic gets a readable message", async (t) => {
  const visit = await Visit.prepare(t);
  // The game panics when it cannot find its canvas.
  await visit.context.addInitScript(() => (document.querySelector = () => null));
  await visit.page.goto(visit.url);
  assert.match(await failure(visit), /Something went wrong/);
  assert.match(await visit.page.textContent("#detail"), /panicked at/);
});

for (const [trouble, spoil] of Object.entries({
  "full storage": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "refused storage": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  },
  "a refused worker": () => {
    window.Worker = undefined;
  },
})) {
  test(`${trouble} gives a notice, and play goes on`, async (t) => {
    const visit = await Visit.prepare(t);
    await visit.context.addInitScript(spoil);
    await visit.open();
    for (const key of ["ArrowDown", "Enter", "Enter", "ArrowDown", "Enter", "7"]) await visit.page.keyboard.press(key);
    await visit.rest(({ plies }) => plies === 2);
    assert.ok(await visit.hasNotice());
    assert.deepEqual(visit.errors, []);
  });
}

test("the canvas stays within 4,096 pixels on a large, dense screen", async (t) => {
  const visit = await Visit.prepare(t, { viewport: { width: 1600, height: 250 }, deviceScaleFactor: 3 });
  await visit.open();
  assert.deepEqual(await visit.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]), [4096, 640]);
  assert.deepEqual(visit.errors, []);
});
