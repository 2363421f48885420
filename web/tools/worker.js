// Opens the built site in Chromium, and puts questions to its engine's worker against the clock.

import { launch } from "./browser.js";
import { serve } from "./serve.js";

/**
 * Runs in the page.
 * @param {{ record: string, question: object }} job
 * @returns {Promise<[string, number]>} the answer's JSON, and the milliseconds that it took
 */
async function timeJob(job) {
  const loaded = performance.getEntriesByType("resource").find((entry) => entry.name.endsWith("thinker.js"));
  const { think, answerTo } = await import(loaded?.name ?? "");
  const began = performance.now();
  const id = think(JSON.stringify(job));
  while (answerTo(id) === undefined) await new Promise((resolve) => setTimeout(resolve, 1));
  return [answerTo(id), performance.now() - began];
}

export async function openWorker() {
  const [{ url, server }, browser] = await Promise.all([serve({}), launch()]);
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  await page.goto(url);
  await page.waitForSelector(`canvas[data-screen*='"resting":true']`, { timeout: 120_000 });
  return {
    /** @type {(record: string, question: object) => Promise<[string, number]>} */
    time: (record, question) => page.evaluate(timeJob, { record, question }),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
