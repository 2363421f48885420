// Runs the engine in a worker, one job at a time. `src/game/base/thinker/worker.rs` is the other half of this file.

const FAILED = JSON.stringify("Failed");

/** @type {{ module: WebAssembly.Module, script: string, glue: string, wake: () => void }} */
let engine;
/** @type {Worker | undefined} */
let worker;
/** @type {{ id: number, answer?: string }} */
let job = { id: 0, answer: FAILED };

/**
 * Holds the worker's scripts in memory, so that a new worker can start even after the site has been replaced.
 * @param {WebAssembly.Module} module
 * @param {() => void} wake called when an answer is ready
 */
export async function prepareThinker(module, wake) {
  const [script, glue] = await Promise.all(["worker.js", "engine.js"].map(async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
  }));
  engine = { module, script, glue, wake };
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
    setTimeout(engine.wake);
  };
  try {
    worker ??= new Worker(engine.script, { type: "module" });
    worker.onmessage = (event) => finish(event.data ?? FAILED);
    worker.onerror = () => finish(FAILED);
    worker.postMessage({ module: engine.module, glue: engine.glue, json });
  } catch {
    finish(FAILED);
  }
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
  if (job.id === id && job.answer === undefined) dismissWorker();
}
