// Compares the worker's search speed with the native program's, on the same work. Build the site first.

import { execFileSync } from "node:child_process";
import { launch } from "./browser.js";
import { serve } from "./serve.js";

const GAMES = ["togyzqumalaq", "oware", "kalah"];
const ROUNDS = 5;
const NODES = 4_000_000;

/**
 * Runs in the page.
 * @param {{ game: string, nodes: number }} work
 * @returns {Promise<[string, number]>} the move, and the milliseconds that it took
 */
async function timeWorker({ game, nodes }) {
  const loaded = performance.getEntriesByType("resource").find((entry) => entry.name.endsWith("thinker.js"));
  const { think, answerTo } = await import(loaded?.name ?? "");
  const question = { Values: { nodes } };
  const began = performance.now();
  const id = think(JSON.stringify({ record: `[Variant "${game}"]`, question }));
  while (answerTo(id) === undefined) await new Promise((resolve) => setTimeout(resolve, 1));
  return [JSON.parse(answerTo(id)).Values[0].best, performance.now() - began];
}

/**
 * @param {string} game
 * @returns {[string, number]}
 */
function timeNative(game) {
  const command = ["run", "--quiet", "--locked", "--release", "--no-default-features", "--example", "search_speed"];
  const [move, milliseconds] = execFileSync("cargo", [...command, game, String(NODES)], { encoding: "utf8" }).split(" ");
  return [move, Number(milliseconds)];
}

const [{ url, server }, browser] = await Promise.all([serve({}), launch()]);
const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
await page.goto(url);
await page.waitForSelector(`canvas[data-screen*='"resting":true']`, { timeout: 120_000 });
const best = GAMES.map((game) => ({ game, native: Infinity, worker: Infinity }));
// The games take turns, which makes the worker forget its last search.
for (let round = 0; round < ROUNDS; round += 1) {
  for (const times of best) {
    const [nativeMove, native] = timeNative(times.game);
    const [workerMove, worker] = await page.evaluate(timeWorker, { game: times.game, nodes: NODES });
    if (nativeMove !== workerMove) throw new Error(`${times.game}: native plays ${nativeMove}, but the worker ${workerMove}`);
    Object.assign(times, { native: Math.min(times.native, native), worker: Math.min(times.worker, worker) });
  }
}
for (const { game, native, worker } of best) {
  console.log(`${game}: native ${native.toFixed(0)} ms, worker ${worker.toFixed(0)} ms, ratio ${(native / worker).toFixed(2)}`);
}
await browser.close();
server.close();
