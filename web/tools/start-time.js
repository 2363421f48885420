// Prints the seconds from a first visit to a playable table of Togyzqumalaq, with its picture on screen:
// `node web/tools/start-time.js QUALITY [SITE]`. The site is served on loopback, so the download costs next to nothing.

import { launch } from "./browser.js";
import { serve } from "./serve.js";

const [quality, folder] = process.argv.slice(2);
const { url, server } = await serve({ folder });
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const settings = JSON.stringify({ version: 1, data: { quality } });
if (quality !== "auto") await page.addInitScript(`localStorage["otau.settings"] = ${JSON.stringify(settings)}`);
const began = performance.now();
await page.goto(`${url}#game=togyzqumalaq&plies=0&moves=`, { waitUntil: "commit" });
await page.waitForSelector(`canvas[data-screen*='"screen":"table","resting":true']`, { state: "attached", timeout: 120_000 });
// The game is ahead of the GPU. Reading a pixel waits until all has been drawn.
await page.evaluate(`{
  const gl = document.querySelector("canvas").getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}`);
console.log(((performance.now() - began) / 1000).toFixed(2));
await browser.close();
server.close();
