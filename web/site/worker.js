// The worker itself. It answers each job with JSON, or with null if the engine fails.

/** @type {number | undefined} */
let growing;

/**
 * Builds endgame tables a step at a time, so that the next job is never kept waiting long.
 * @param {{ grow: () => boolean }} engine
 */
function growWhileIdle(engine) {
  growing = setTimeout(() => engine.grow() && growWhileIdle(engine));
}

/** @param {MessageEvent<{ module: WebAssembly.Module, glue: string, json: string }>} event */
async function work({ data: { module, glue, json } }) {
  clearTimeout(growing);
  const engine = await import(glue);
  await engine.default({ module_or_path: module });
  const answer = engine.answer(json);
  growWhileIdle(engine);
  return answer;
}

self.onmessage = (event) => {
  work(event).catch(() => null).then((answer) => self.postMessage(answer));
};
