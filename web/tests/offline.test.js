import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { DIST } from "../tools/serve.js";
import { Visit } from "./visit.js";

const VERSION = readdirSync(DIST).find((name) => /^[0-9a-f]{12}$/.test(name));

test("one visit downloads the game once, and it can then be installed and played offline", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.open();
  await visit.storedVersion(VERSION);
  assert.equal(visit.requests.filter((url) => url.endsWith("game.wasm.gzip")).length, 1);
  const devtools = await visit.context.newCDPSession(visit.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  visit.goOffline();
  await visit.open();
  await visit.startBestemshe();
  assert.equal((await visit.move()).plies, 2);
  assert.ok(!(await visit.hasNotice()));
  assert.deepEqual(visit.errors, []);
});

test("a new version replaces the stored one", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "otau-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  const visit = await Visit.prepare(t, { folder });
  await visit.open();
  await visit.storedVersion(VERSION);

  const newer = "0123456789ab";
  renameSync(join(folder, VERSION), join(folder, newer));
  for (const file of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(VERSION, newer));
  }
  await visit.reload();
  await visit.storedVersion(newer);
  visit.goOffline();
  await visit.reload();
  assert.ok((await visit.page.content()).includes(newer));
  assert.deepEqual(visit.errors, []);
});
