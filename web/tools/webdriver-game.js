// Plays a whole game in Firefox or WebKit, through a reload: `node webdriver-game.js BROWSER PICTURE`.
// It needs the built site, a display, and the browser's driver on PATH.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { Builder, Key } from "selenium-webdriver";
import { serve } from "./serve.js";

/**
 * @typedef {{ label: string, value: string, role: string, enabled: boolean, area: number[] }} Control
 * @typedef {{ screen: string, resting: boolean, plies: number, position: string, controls: Control[] }} Screen
 */

/** Only a hang takes this long. */
const PATIENCE = 180_000;

/** @type {Record<string, { program: string, capabilities: object }>} */
const BROWSERS = {
  firefox: {
    program: "geckodriver",
    // Firefox does not offer WebGL on a software renderer unless it is told to.
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  webkit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

class Player {
  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /**
   * Waits until the game is still, and its screen passes a test.
   * @param {(screen: Screen) => unknown} test
   * @returns {Promise<Screen>}
   */
  async rest(test = () => true) {
    let json = "";
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await this.driver.sleep(100)) {
      /** @type {[string, string]} */
      const [described, failure] = await this.driver.executeScript(() => [
        document.querySelector("canvas")?.dataset.screen ?? "",
        document.getElementById("retry")?.hidden ? "" : document.getElementById("cover")?.innerText,
      ]);
      assert.equal(failure, "", `the page says: ${failure}`);
      json = described;
      const screen = JSON.parse(json || "null");
      if (screen?.controls.length && screen.resting && test(screen)) return screen;
    }
    assert.fail(`the game is stuck at ${json}`);
  }

  /** @param {string} label */
  async click(label) {
    const find = (/** @type {Screen} */ screen) => screen.controls.find((control) => control.label.startsWith(label));
    const [left, top, width, height] = find(await this.rest(find))?.area ?? [];
    const place = { x: Math.round(left + width / 2), y: Math.round(top + Math.min(height, 80) / 2), duration: 0 };
    await this.driver.actions({ async: true }).move(place).press().release().perform();
  }

  /** Clicks a playable cup, and waits for the computer's reply. */
  async move() {
    const { controls, plies } = await this.rest();
    await this.click(controls.filter((control) => control.role === "cup" && control.enabled).at(-1)?.label ?? "a cup");
    return this.rest((screen) => screen.plies > plies + 1 || screen.screen === "end");
  }

  async reload() {
    await this.driver.navigate().refresh();
    return this.rest();
  }

  /**
   * Starts a game of Bestemshe on the 3D table, as a new player would.
   * @param {string} url
   */
  async begin(url) {
    await this.driver.get(`${url}icon-192.png`);
    await this.driver.executeScript(() => {
      localStorage["otau.settings"] = JSON.stringify({ version: 1, data: { speed: "fast", quality: "low" } });
    });
    await this.driver.get(url);
    await this.click("Free play");
    // Tab scrolls the focus into view.
    const isFocused = () => document.activeElement?.ariaLabel?.startsWith("Bestemshe");
    for (let presses = 0; !(await this.driver.executeScript(isFocused)); presses += 1) {
      assert.ok(presses < 60, "Tab does not reach Bestemshe");
      await this.rest((screen) => screen.screen !== "title");
      await this.driver.actions({ async: true }).sendKeys(Key.TAB).perform();
    }
    await this.driver.actions({ async: true }).sendKeys(Key.ENTER).perform();
    await this.click("Skip it, and play");
    await this.rest(({ screen }) => screen === "table");
  }
}

/**
 * @param {Player} player
 * @param {string} url
 * @param {string} picture
 */
async function playThroughReload(player, url, picture) {
  await player.begin(url);
  await player.move();
  const before = await player.move();
  await writeFile(picture, await player.driver.takeScreenshot(), "base64");
  assert.equal((await player.reload()).position, before.position);
  await player.click("Continue");
  let screen = await player.rest(({ screen }) => screen === "table");
  while (screen.screen !== "end") screen = await player.move();
  await player.reload();
  await player.click("Library");
  await player.rest(({ controls }) => controls.some(({ value }) => value.includes("Bestemshe")));
  return `${screen.plies} plies to the end, through a reload after ${before.plies}, and then found in the library`;
}

const [name, picture] = process.argv.slice(2);
assert.ok(name in BROWSERS && picture, "Name a browser, firefox or webkit, and a file for its picture");
const { url, server } = await serve({});
const port = await freePort();
const service = spawn(BROWSERS[name].program, [`--port=${port}`], { stdio: ["ignore", 2, 2] });
try {
  await once(service, "spawn");
  const address = `http://127.0.0.1:${port}`;
  while (service.exitCode === null && !(await fetch(`${address}/status`).catch(() => false))) {
    await new Promise((go) => setTimeout(go, 100));
  }
  const driver = await new Builder().usingServer(address).withCapabilities(BROWSERS[name].capabilities).build();
  try {
    await driver.manage().window().setRect({ width: 900, height: 720 });
    const version = (await driver.getCapabilities()).getBrowserVersion();
    console.log(`version ${version}: ${await playThroughReload(new Player(driver), url, picture)}`);
  } catch (error) {
    await writeFile(picture, await driver.takeScreenshot(), "base64");
    throw error;
  } finally {
    await driver.quit();
  }
} finally {
  service.kill();
  server.close();
  server.closeAllConnections();
}
