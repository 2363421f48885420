// Compares the worker's search speed with the native program's, on the same work. Build the site first.

import { execFileSync } from "node:child_process";
import { openWorker } from "./worker.js";

const GAMES = ["togyzqumalaq", "oware", "kalah"];
const ROUNDS = 5;
const NODES = 4_000_000;

/**
 * @param {string} game
 * @returns {[string, number]}
 */
function timeNative(game) {
  const command = ["run", "--quiet", "--locked", "--release", "--no-default-features", "--example", "search_speed"];
  const [move, milliseconds] = execFileSync("cargo", [...command, game, String(NODES)], { encoding: "utf8" }).split(" ");
  return [move, Number(milliseconds)];
}

const worker = await openWorker();
const best = GAMES.map((game) => ({ game, native: Infinity, worker: Infinity }));
// The games take turns, which makes the worker forget its last search.
for (let round = 0; round < ROUNDS; round += 1) {
  for (const times of best) {
    const [nativeMove, native] = timeNative(times.game);
    const [answer, taken] = await worker.time(`[Variant "${times.game}"]`, { Values: { nodes: NODES } });
    const workerMove = JSON.parse(answer).Values[0].best;
    if (nativeMove !== workerMove) throw new Error(`${times.game}: native plays ${nativeMove}, but the worker ${workerMove}`);
    Object.assign(times, { native: Math.min(times.native, native), worker: Math.min(times.worker, taken) });
  }
}
for (const { game, native, worker } of best) {
  console.log(`${game}: native ${native.toFixed(0)} ms, worker ${worker.toFixed(0)} ms, ratio ${(native / worker).toFixed(2)}`);
}
await worker.close();
