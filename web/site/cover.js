// The page that covers the game while it loads, and again if it fails.

const MESSAGES = {
  webgl: "Otau needs WebGL2, which this browser lacks or has turned off. " +
    "Turn on hardware acceleration in its settings, or open this page in another browser.",
  browser: "This browser is too old to run Otau. Update it, or open this page in another.",
  download: "The game could not be downloaded. Check your connection, and try again.",
  context: "The browser has stopped the game's graphics. Reload to carry on from your last saved move.",
  crash: "Something went wrong inside the game. Reload to carry on from your last saved move.",
};

let failed = false;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} received bytes so far */
export function showProgress(received) {
  if (failed) return;
  const total = Number(document.body.dataset.bytes);
  element("progress").setAttribute("value", String(received / total));
  element("detail").textContent = `${(received / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
}

export function showStarting() {
  element("message").textContent = "Carving the board…";
}

export function uncover() {
  element("cover").classList.toggle("gone", !failed);
}

/**
 * Only the first failure is shown: the rest follow from it.
 * @param {keyof typeof MESSAGES} kind
 * @param {string} [detail]
 */
export function showFailure(kind, detail = "") {
  if (failed) return;
  failed = true;
  element("cover").classList.remove("gone");
  element("message").textContent = MESSAGES[kind];
  element("detail").textContent = detail;
  element("progress").hidden = true;
  element("retry").hidden = false;
  element("retry").focus();
}
