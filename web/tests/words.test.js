import assert from "node:assert/strict";
import test from "node:test";
import { Visit } from "./visit.js";

/** Opens the page as far as its first failure, so that the game itself never runs. */
async function open(t, { languages, stored, scripts = true }) {
  const visit = await Visit.prepare(t);
  await visit.context.addInitScript(([languages, stored]) => {
    HTMLCanvasElement.prototype.getContext = () => null;
    Object.defineProperty(navigator, "languages", { value: languages });
    if (stored) localStorage["otau.settings"] = stored;
  }, [languages, stored]);
  if (!scripts) await visit.page.route("**/*.js", (route) => route.abort());
  await visit.page.goto(visit.url);
  await visit.page.waitForSelector("#retry:visible");
  return visit;
}

const settings = (language) => JSON.stringify({ version: 1, data: { language } });

test("the page speaks the saved language, or else the browser's, or else English", async (t) => {
  for (const [languages, stored, tag, message, table] of [
    [["ru"], settings("kk"), "kk", /WebGL2 керек/, "Otau ойын үстелі"],
    [["de", "RU-kz", "en"], settings(null), "ru", /нужен WebGL2/, "Игровой стол Otau"],
    [["kk-KZ"], "{damaged", "kk", /WebGL2 керек/, "Otau ойын үстелі"],
    [["kok", "fr"], settings("tr"), "en", /needs WebGL2/, "Otau's table"],
  ]) {
    const { page } = await open(t, { languages, stored });
    assert.equal(await page.getAttribute("html", "lang"), tag);
    assert.match(await page.textContent("#message"), message);
    assert.equal(await page.getAttribute("canvas", "aria-label"), table);
  }
});

test("the page speaks the player's language when no script arrives", async (t) => {
  const { page } = await open(t, { languages: ["ru"], scripts: false });
  assert.match(await page.textContent("#message"), /Не удалось загрузить/);
  assert.equal(await page.textContent("#retry"), "Перезагрузить");
});

test("a change of language re-words the page", async (t) => {
  const { page, url, requests } = await open(t, { languages: ["en-GB", "kk"] });
  const script = new URL(requests.find((path) => path.endsWith("/words.js")), url).href;
  const answers = await page.evaluate(async (script) => {
    const { browserLanguages, progressFigure, useLanguage } = await import(script);
    const english = progressFigure(1.2e6, 7e6);
    useLanguage("ru");
    return [browserLanguages(), english, progressFigure(1.2e6, 7e6)];
  }, script);
  assert.deepEqual(answers, ["en-GB,kk", "1.2 of 7.0 MB", "1,2 из 7,0 МБ"]);
  assert.equal(await page.getAttribute("html", "lang"), "ru");
  assert.match(await page.textContent("#message"), /нужен WebGL2/);
  assert.equal(await page.textContent("#retry"), "Перезагрузить");
  assert.equal(await page.getAttribute("#progress", "aria-label"), "Загрузка");
});
