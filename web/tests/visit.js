// One visit to the built site, driven by what the game says is on its screen.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launch } from "../tools/browser.js";
import { serve } from "../tools/serve.js";

/** Only a hang takes this long. */
export const PATIENCE = 180_000;
/** Software draws the 3D table slowly, so tests that are not about it use the flat view. */
const FLAT = { access: { flat: true } };
export const TABLE = { speed: "fast", quality: "low" };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Whether a screen has a control whose label starts so. */
export const has = (label) => (screen) => screen.controls.some((control) => control.label.startsWith(label));

export class Visit {
  errors = [];
  requests = [];

  /** Serves the site under a sub-path, unless it is given a `url`. Everything is closed when the test ends. */
  static async prepare(test, { folder, url, settings = FLAT, ...options } = {}) {
    const visit = new Visit();
    Object.assign(visit, await serve({ folder, base: "/games/otau/" }), url && { url });
    visit.server.on("request", (request) => visit.requests.push(request.url));
    visit.context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
    visit.context.setDefaultTimeout(PATIENCE);
    test.after(async () => {
      await visit.context.close();
      visit.goOffline();
    });
    await visit.context.addInitScript((settings) => {
      if (location.protocol === "http:") localStorage["otau.settings"] ??= settings;
      if (location.protocol === "http:") localStorage["otau.progress"] ??= '{"version":1,"data":{"offered":["bestemshe"]}}';
    }, JSON.stringify({ version: 1, data: settings }));
    // The page's first random number seeds the computer, which should play alike in every run.
    await visit.context.addInitScript(() => {
      const { random } = Math;
      Math.random = () => {
        Math.random = random;
        return 0.5;
      };
    });
    visit.page = await visit.context.newPage();
    visit.page.on("console", (message) => message.type() === "error" && visit.errors.push(message.text()));
    visit.page.on("pageerror", (error) => visit.errors.push(String(error)));
    visit.context.on("request", (request) => {
      if (!request.url().replace(/^blob:/, "").startsWith(new URL(visit.url).origin)) visit.errors.push(request.url());
    });
    return visit;
  }

  /** The same site in another tab of the same browser. */
  async secondTab() {
    const tab = Object.assign(new Visit(), this, { page: await this.context.newPage() });
    await tab.open();
    return tab;
  }

  /** @param {Record<string, string>} files each one's name and text */
  drop(files) {
    return this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  goOffline() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
    return this.rest();
  }

  async reload() {
    await this.page.reload();
    return this.rest();
  }

  async until(test) {
    let screen;
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await new Promise((go) => setTimeout(go, 50))) {
      screen = JSON.parse((await this.page.getAttribute("canvas", "data-screen")) ?? "null");
      if (screen?.controls.length && (await test(screen))) return screen;
      assert.ok(await this.page.isHidden("#retry"), await this.page.textContent("#cover"));
    }
    assert.fail(`the game is stuck at ${JSON.stringify(screen)}\n${this.errors}`);
  }

  rest(test = () => true) {
    return this.until((screen) => screen.resting && test(screen));
  }

  async placeOf(label) {
    const find = (screen) => screen.controls.find((control) => control.label.startsWith(label));
    const [left, top, width, height] = find(await this.rest(find)).area;
    return [left + width / 2, top + Math.min(height, 80) / 2];
  }

  async click(label) {
    await this.page.mouse.click(...(await this.placeOf(label)));
  }

  /** Scrolls the page until a control is well within the window. */
  async scrollTo(label) {
    const { width, height } = this.page.viewportSize();
    const top = (screen) => screen.controls.find((control) => control.label.startsWith(label))?.area[1];
    for (let now = top(await this.rest(top)); now > height - 90; ) {
      await this.page.mouse.move(width / 2, height / 2);
      await this.page.mouse.wheel(0, 100);
      now = top(await this.rest((screen) => top(screen) < now));
    }
  }

  async tap(label) {
    await this.page.touchscreen.tap(...(await this.placeOf(label)));
  }

  /** Clicks a playable cup, and waits for the reply. */
  async move() {
    const { controls, plies } = await this.rest();
    await this.click(controls.findLast((control) => control.role === "cup" && control.enabled).label);
    return this.rest((screen) => screen.plies > plies);
  }

  async startBestemshe() {
    await this.click("Free play");
    await this.scrollTo("Bestemshe");
    await this.click("Bestemshe");
    return this.rest((screen) => screen.screen === "table");
  }

  hasNotice() {
    return this.rest().then((screen) => screen.controls.some((control) => control.label === "Dismiss"));
  }

  /** Waits until the one stored version is this one, and serves the page. */
  storedVersion(version) {
    return this.until(() => this.page.evaluate(async (version) => {
      const [names, { active }] = [await caches.keys(), await navigator.serviceWorker.ready];
      return names.length === 1 && names[0].includes(version) && active.state === "activated";
    }, version));
  }
}
