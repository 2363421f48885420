// Pages for trying the site's modules one at a time, from their sources and without the game.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { launch } from "../tools/browser.js";
import { serve } from "../tools/serve.js";

/** Only a hang takes this long. */
const PATIENCE = 90_000;

let browser;
let site;
before(async () => {
  [browser, site] = await Promise.all([launch(), serve({ folder: fileURLToPath(new URL("../site", import.meta.url)) })]);
});
after(async () => {
  await browser.close();
  site.server.close();
});

/** A browser profile with nothing stored. The test fails if one of its pages leaves an error uncaught. */
export async function newProfile(test) {
  const profile = await browser.newContext({ baseURL: site.url });
  const errors = [];
  profile.setDefaultTimeout(PATIENCE);
  profile.on("weberror", (error) => errors.push(String(error.error())));
  await profile.route("**/blank.html", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
  test.after(async () => {
    await profile.close();
    assert.deepEqual(errors, []);
  });
  return profile;
}

export async function newPage(profile, file = "blank.html") {
  const page = await profile.newPage();
  await page.goto(file);
  return page;
}

/** Waits until a function, run in the page, gives what is expected. */
export async function becomes(page, look, expected) {
  const deadline = Date.now() + PATIENCE;
  let found;
  do found = await page.evaluate(look);
  while (!isDeepStrictEqual(found, expected) && Date.now() < deadline && (await new Promise((go) => setTimeout(go, 50, true))));
  assert.deepEqual(found, expected);
}
