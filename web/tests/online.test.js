import assert from "node:assert/strict";
import test from "node:test";
import { Desktop, Host } from "./hosting.js";
import { Visit, has } from "./visit.js";

const says = (words) => (screen) => JSON.stringify(screen).includes(words);
const isPlayable = (control) => control.role === "cup" && control.enabled;

/** A browser profile of its own, at the server's site. */
async function guest(t, host, name, options = {}) {
  const settings = { access: { flat: true }, clock: "long" };
  const visit = await Visit.prepare(t, { url: host.url, settings, viewport: { width: 640, height: 700 }, ...options });
  await visit.context.addInitScript((name) => {
    if (location.protocol !== "http:") return;
    localStorage["otau.names"] = JSON.stringify({ version: 1, data: [name] });
    localStorage["otau.recent"] = '{"version":1,"data":["tihbat"]}';
    localStorage["otau.progress"] = '{"version":1,"data":{"offered":["tihbat"]}}';
  }, name);
  return visit;
}

/** Returns the link. */
async function invite(visit) {
  await visit.open();
  for (const label of ["Online", "Invite a friend", "Tihbat"]) await visit.click(label);
  await visit.rest(says("type this code"));
  await visit.page.evaluate(() => addEventListener("copy", (event) => (window.copied = event.clipboardData.getData("text/plain"))));
  await visit.click("Copy the link");
  await visit.rest(says("Copied"));
  return visit.page.evaluate(() => window.copied ?? navigator.clipboard.readText());
}

/** `between` is awaited after each ply. Returns how many there were. */
async function playOut(players, between = async () => {}) {
  for (let plies = 0; ; await between(++plies)) {
    const screens = await Promise.all(players.map((player) => player.rest((screen) => screen.plies === plies && ["table", "end"].includes(screen.screen))));
    assert.equal(screens[0].position, screens[1].position);
    const mover = screens.findIndex((screen) => screen.controls.some(isPlayable));
    if (mover < 0) {
      await Promise.all(players.map((player) => player.rest(has("Rematch"))));
      return plies;
    }
    assert.match(JSON.stringify(screens[mover]), /\d+:\d\d/, "it has clocks");
    await players[mover].click(screens[mover].controls.find(isPlayable).label);
    await Promise.all(players.map((player) => player.rest((screen) => screen.plies > plies)));
  }
}

test("two browser profiles play a whole timed game, through a reload, a lost network and a killed server", async (t) => {
  const host = await Host.start(t);
  const ani = await guest(t, host, "<img id=planted>", { permissions: ["clipboard-read", "clipboard-write"] });
  const bek = await guest(t, host, "Bek");
  const link = await invite(ani);
  await bek.open(new URL(link).hash);
  await bek.rest(says("<img id=planted> invites you"));
  await bek.click("Sit down");
  const plies = await playOut([ani, bek], async (plies) => {
    if (plies === 1) await bek.reload();
    if (plies === 2) {
      await host.kill();
      await ani.until(says("cannot be reached"));
      await host.run();
      await ani.until((screen) => !JSON.stringify(screen.passages).includes("cannot be reached"));
    }
    if (plies === 3) {
      await bek.context.setOffline(true);
      await ani.until(says("Bek is not connected"));
      await bek.context.setOffline(false);
    }
  });
  assert.ok(plies > 3);
  assert.equal(await bek.page.$("#planted"), null);
  await bek.page.evaluate(() => history.back());
  await bek.rest(({ screen }) => screen === "table");
  await bek.page.evaluate(() => history.back());
  await bek.click("Library");
  await bek.rest(says("Tihbat"));
  assert.equal(bek.page.url(), host.url);
  assert.deepEqual([...ani.errors, ...bek.errors].filter((error) => !error.includes("net::ERR_")), []);
});

test("a browser on plain HTTP and the desktop program play a whole timed game", async (t) => {
  const host = await Host.start(t);
  const ani = await guest(t, host, "Ani");
  await ani.context.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  const desktop = await Desktop.start(t, ["--join", await invite(ani)]);
  await desktop.click("Sit down");
  assert.ok((await playOut([ani, desktop])) > 3);
  await desktop.click("Rematch");
  await ani.rest(says("is ready to play again"));
  await ani.click("Rematch");
  await desktop.rest((screen) => screen.plies === 0 && screen.controls.some(isPlayable));
  assert.deepEqual(ani.errors, []);
});

test("a site with no server says so, and contacts none until it is asked to", async (t) => {
  const visit = await Visit.prepare(t, { viewport: { width: 640, height: 700 } });
  await visit.open();
  for (const label of ["Online", "Invite a friend"]) await visit.click(label);
  assert.deepEqual(visit.requests.filter((url) => url.includes("api/")), []);
  await visit.click("Bestemshe");
  await visit.rest(says("There is no server for online games at this address"));
});
