// Runs the engine in a worker, one job at a time. `src/game/base/thinker/worker.rs` is the other half of this file.

import { download } from "./download.js";

const FAILED = JSON.stringify("Failed");

/** @type {Promise<[WebAssembly.Module, string, string]> | undefined} */
let engine;
let wake = () => {};
/** @type {Worker | undefined} */
let worker;
/** @type {{ id: number, answer?: string }} */
let job = { id: 0, answer: FAILED };

/**
 * A script is held in memory, so that a new worker can start even after the site has been replaced.
 * @param {string} name
 */
async function hold(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
}

/** A download that fails is tried again for the next job. */
function fetchEngine() {
  engine ??= Promise.all([download("engine.wasm.gzip"), hold("worker.js"), hold("engine.js")]).catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

/**
 * Downloads the engine while the game runs. A job that comes first waits for it.
 * @param {typeof wake} wakeGame called when an answer is ready
 */
export async function prepareThinker(wakeGame) {
  wake = wakeGame;
  await fetchEngine().catch(() => {});
}

function dismissWorker() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {string} json a job
 * @returns {number} its id
 */
export function think(json) {
  abandon(job.id);
  /** @type {typeof job} */
  const current = { id: job.id + 1 };
  job = current;
  const finish = (/** @type {string} */ answer) => {
    if (answer === FAILED && job === current) dismissWorker();
    current.answer = answer;
    // The game may be in the middle of a frame, and cannot be entered twice.
    setTimeout(wake);
  };
  fetchEngine().then(([module, script, glue]) => {
    if (current.answer !== undefined) return;
    worker ??= new Worker(script, { type: "module" });
    worker.onmessage = (event) => finish(event.data ?? FAILED);
    worker.onerror = () => finish(FAILED);
    worker.postMessage({ module, glue, json });
  }).catch(() => finish(FAILED));
  return current.id;
}

/**
 * A job that another has displaced has failed.
 * @param {number} id
 */
export function answerTo(id) {
  return job.id === id ? job.answer : FAILED;
}

/**
 * A search blocks its worker, so the only way to stop one is to end the worker.
 * @param {number} id
 */
export function abandon(id) {
  if (job.id !== id || job.answer !== undefined) return;
  job.answer = FAILED;
  dismissWorker();
}
