// The worker itself. It answers each job with JSON, or with null if the engine fails.

/** @param {MessageEvent<{ module: WebAssembly.Module, glue: string, json: string }>} event */
async function work({ data: { module, glue, json } }) {
  const engine = await import(glue);
  await engine.default({ module_or_path: module });
  return engine.answer(json);
}

self.onmessage = (event) => {
  work(event).catch(() => null).then((answer) => self.postMessage(answer));
};
