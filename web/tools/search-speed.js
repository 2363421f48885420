// Compares the worker's search speed with the native program's, on the same work. Build the site first.

import { execFileSync } from "node:child_process";
import { launch } from "./browser.js";
import { serve } from "./serve.js";

const GAMES = ["togyzqumalaq", "oware", "kalah"];
const ROUNDS = 7;

/**
 * Runs in the page.
 * @param {string} game
 * @returns {Promise<[string, number]>} the move, and the milliseconds that it took
 */
async function timeWorker(game) {
  const loaded = performance.getEntriesByType("resource").find((entry) => entry.name.endsWith("thinker.js"));
  const { think, answerTo } = await import(loaded?.name ?? "");
  const question = { Move: { level: 7, seed: 1, milliseconds: 0 } };
  const began = performance.now();
  const id = think(JSON.stringify({ record: `[Variant "${game}"]`, question }));
  while (answerTo(id) === undefined) await new Promise((resolve) => setTimeout(resolve, 1));
  return [JSON.parse(answerTo(id)).Move, performance.now() - began];
}

/**
 * @param {string} game
 * @returns {[string, number]}
 */
function timeNative(game) {
  const command = ["run", "--quiet", "--locked", "--release", "--no-default-features", "--example", "search_speed", game];
  const [move, milliseconds] = execFileSync("cargo", command, { encoding: "utf8" }).split(" ");
  return [move, Number(milliseconds)];
}

const [{ url, server }, browser] = await Promise.all([serve({}), launch()]);
const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
await page.goto(url);
await page.waitForSelector(`canvas[data-screen*='"resting":true']`, { timeout: 120_000 });
for (const game of GAMES) {
  let [native, worker] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round += 1) {
    const [[nativeMove, nativeTime], [workerMove, workerTime]] = [timeNative(game), await page.evaluate(timeWorker, game)];
    if (nativeMove !== workerMove) throw new Error(`${game}: native plays ${nativeMove}, but the worker ${workerMove}`);
    [native, worker] = [Math.min(native, nativeTime), Math.min(worker, workerTime)];
  }
  console.log(`${game}: native ${native.toFixed(0)} ms, worker ${worker.toFixed(0)} ms, ratio ${(native / worker).toFixed(2)}`);
}
await browser.close();
server.close();
