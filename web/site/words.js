// The page's own words. The Kazakh and Russian are model-written, and not yet checked by native speakers.
//
// `index.html` picks the first language, and holds the words that are needed before any script arrives. An element's
// `data-text` and `data-label` name the words that it shows, so that they can follow a change of language.

const ENGLISH = {
  table: "Otau's table",
  figure: "{received} of {total} MB",
  starting: "Carving the board…",
  webgl: "Otau needs WebGL2, which this browser lacks or has turned off. " +
    "Turn on hardware acceleration in its settings, or open this page in another browser.",
  browser: "This browser is too old to run Otau. Update it, or open this page in another.",
  context: "The browser has stopped the game's graphics. Reload to carry on from your last saved move.",
  crash: "Something went wrong inside the game. Reload to carry on from your last saved move.",
};

/** @typedef {"loading" | "progress" | "download" | "reload"} FirstKey */
/** @typedef {keyof typeof ENGLISH | FirstKey} Key */

/** @type {Record<string, typeof ENGLISH>} */
const WORDS = {
  en: ENGLISH,
  kk: {
    table: "Otau ойын үстелі",
    figure: "{received} / {total} МБ",
    starting: "Тақта ойылуда…",
    webgl: "Otau үшін WebGL2 керек, ал бұл браузерде ол жоқ немесе өшірулі. " +
      "Браузер баптауларында аппараттық жеделдетуді қосыңыз немесе бетті басқа браузерде ашыңыз.",
    browser: "Бұл браузер Otau үшін тым ескі. Оны жаңартыңыз немесе бетті басқа браузерде ашыңыз.",
    context: "Браузер ойынның графикасын тоқтатты. Соңғы сақталған жүрістен жалғастыру үшін бетті қайта жүктеңіз.",
    crash: "Ойында ақау шықты. Соңғы сақталған жүрістен жалғастыру үшін бетті қайта жүктеңіз.",
  },
  ru: {
    table: "Игровой стол Otau",
    figure: "{received} из {total} МБ",
    starting: "Вырезаем доску…",
    webgl: "Для Otau нужен WebGL2, а в этом браузере его нет или он отключён. " +
      "Включите аппаратное ускорение в настройках или откройте страницу в другом браузере.",
    browser: "Этот браузер слишком стар для Otau. Обновите его или откройте страницу в другом.",
    context: "Браузер остановил графику игры. Перезагрузите страницу, чтобы продолжить с последнего сохранённого хода.",
    crash: "В игре произошёл сбой. Перезагрузите страницу, чтобы продолжить с последнего сохранённого хода.",
  },
};

/** @type {Record<string, Record<FirstKey, string>>} */
const FIRST_WORDS = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).innerHTML);

const page = document.documentElement;

/** @param {Key} key */
function words(key) {
  // A browser that translates the page also changes its language.
  const language = Object.keys(WORDS).includes(page.lang) ? page.lang : "en";
  return { ...FIRST_WORDS[language], ...WORDS[language] }[key];
}

/**
 * @param {HTMLElement} element
 * @param {Key} key
 */
export function say(element, key) {
  element.dataset.text = key;
  element.textContent = words(key);
}

/**
 * @param {number} received bytes so far
 * @param {number} total bytes in all
 */
export function progressFigure(received, total) {
  /** @param {number} bytes */
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1).replace(".", ["kk", "ru"].includes(page.lang) ? "," : ".");
  return words("figure").replace("{received}", megabytes(received)).replace("{total}", megabytes(total));
}

/** The player's languages, most wanted first, joined by commas. */
export function browserLanguages() {
  return navigator.languages.join(",");
}

/** @param {string} tag "en", "kk" or "ru"; any other gives English */
export function useLanguage(tag) {
  page.lang = Object.keys(WORDS).includes(tag) ? tag : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words(/** @type {Key} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words(/** @type {Key} */ (element.getAttribute("data-label"))));
  }
}
