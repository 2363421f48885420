// The browser's Back button closes the game's screen, and leaves the site only from the title.
//
// One extra entry in the history catches the press. It is stepped forward to again rather than pushed again, because
// Chromium skips a page's entries once one has been added without a tap or a key.

const CATCHER = "otau";

let canGoBack = false;
let isReturning = false;

export function isOnOwnEntry() {
  return history.state === CATCHER;
}

/** @param {boolean} isPossible whether the game has somewhere to go back to */
export function catchBack(isPossible) {
  canGoBack = isPossible;
  if (!canGoBack || isReturning || isOnOwnEntry()) return;
  // A link moves up to the new entry, or else going back would be taken for opening it.
  const { href, pathname, search } = location;
  history.replaceState(history.state, "", pathname + search);
  history.pushState(CATCHER, "", href);
}

/** @param {() => void} goBack tells the game */
export function listenForBack(goBack) {
  window.addEventListener("popstate", () => {
    isReturning = false;
    // An address with a fragment is a link that is being opened.
    if (isOnOwnEntry() || location.hash) return;
    if (!canGoBack) return history.back();
    isReturning = true;
    history.forward();
    const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
    if (dialog) dialog.close();
    else goBack();
  });
}
