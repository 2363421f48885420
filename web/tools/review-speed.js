// Times the review of each file's one game in the worker: `node web/tools/review-speed.js FILE…`. Build the site first.

import { readFileSync } from "node:fs";
import { openWorker } from "./worker.js";

// The searches are the window's, but one job does the whole game.
const QUESTION = { Review: { moves: 100_000, nodes: 250_000, milliseconds: 3_600_000 } };

const worker = await openWorker();
for (const file of process.argv.slice(2)) {
  const [answer, milliseconds] = await worker.time(readFileSync(file, "utf8"), QUESTION);
  const plies = JSON.parse(answer).Assessed?.length;
  console.log(`${file}: ${plies ? `${plies} plies, ${(milliseconds / 10 / plies).toFixed(1)} s for 100` : "not one game"}`);
}
await worker.close();
